package dev.millrace.codegen.job;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.millrace.codegen.source.JavaText;
import dev.millrace.plan.SortKey;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.explain.Phrases;
import dev.millrace.planner.graph.KeyLayout;
import dev.millrace.planner.graph.RowLayout;
import java.util.List;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes composite key classes. */
final class KeyWriter {
  private KeyWriter() {}

  static TypeSpec write(JobTypes types, KeyLayout key) {
    String order = key.sides().stream().map(Phrases::of).collect(Collectors.joining(", then "));
    CodeBlock sides =
        key.sides().stream().map(side -> side(types, side)).collect(CodeBlock.joining(",\n"));
    return JobWriter.nestedClass(types.key(key), "Groups and orders " + order + ".")
        .superclass(RuntimeTypes.SHUFFLE_KEY)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addStatement(key.sides().size() > 1 ? "super(\n$L)" : "super($L)", sides)
                .build())
        .build();
  }

  private static CodeBlock side(JobTypes types, KeyLayout.Side side) {
    CodeBlock.Builder code = CodeBlock.builder().add("side($T.class)", types.row(side.row()));
    if (!side.per().isEmpty()) {
      code.add("$Z.per($L)", columnNames(side.row(), side.per()));
    }
    for (SortKey key : side.by()) {
      code.add(
          "$Z.$N($L)",
          key.descending() ? "descending" : "ascending",
          columnNames(side.row(), List.of(key.column())));
      code.add(key.nullsFirst() ? ".nullsFirst()" : "");
    }
    return code.build();
  }

  static CodeBlock columnNames(RowLayout row, List<Symbol> columns) {
    return columns.stream()
        .map(column -> JavaText.string(row.nameOf(column)))
        .collect(CodeBlock.joining(",$W"));
  }
}

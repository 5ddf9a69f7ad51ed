package dev.millrace.codegen.job;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.millrace.codegen.source.JavaNames;
import dev.millrace.codegen.source.JavaText;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Type;
import dev.millrace.planner.explain.Phrases;
import dev.millrace.planner.graph.Fold;
import dev.millrace.planner.graph.MapTask;
import dev.millrace.planner.graph.RowLayout;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Writes row classes. */
final class RowWriter {
  private RowWriter() {}

  static TypeSpec input(RowClass row, MapTask mapper) {
    TypeSpec.Builder type =
        columns(row, "The columns of " + Phrases.of(mapper.source()) + " that are needed.");
    if (!mapper.deferred().isEmpty()) {
      String column = row.parameter("column");
      CodeBlock notTested =
          row.columns().keySet().stream()
              .filter(name -> !mapper.deferred().contains(name))
              .map(name -> CodeBlock.of("$N != $N", column, row.field(name)))
              .collect(CodeBlock.joining("$W&& "));
      type.addMethod(
          JobWriter.override("isDeferred", Modifier.PUBLIC)
              .returns(boolean.class)
              .addParameter(RuntimeTypes.VALUE, column)
              .addStatement("return $L", notTested)
              .build());
    }
    return type.build();
  }

  static TypeSpec of(RowClass row, RowLayout layout) {
    TypeSpec.Builder type = columns(row, purpose(layout));
    if (!layout.folds().isEmpty()) {
      String folds = row.parameter("folds");
      MethodSpec.Builder declare =
          JobWriter.override("declare", Modifier.PUBLIC).addParameter(RuntimeTypes.FOLDS, folds);
      for (Fold fold : layout.folds()) {
        String states =
            fold.states().stream()
                .map(state -> row.field(layout.nameOf(state)))
                .collect(Collectors.joining(", "));
        declare.addStatement(
            "$N.$N($L)",
            folds,
            JavaNames.variable(fold.kind().name().toLowerCase(Locale.ROOT)),
            states);
      }
      type.addSuperinterface(RuntimeTypes.FOLDABLE).addMethod(declare.build());
    }
    return type.build();
  }

  private static String purpose(RowLayout layout) {
    String subject = layout.subject();
    return switch (layout.role()) {
      case SHUFFLED -> "What is kept of a row of " + subject + " while it is grouped and ordered.";
      case BROADCAST -> "What every task is given of a row of " + subject + ".";
      case BUFFERED -> "What is kept of a row of " + subject + " while its matches pass.";
      case WINDOWED -> "A row of " + subject + ", with what its window functions read.";
      case KEYS -> "A key of " + subject + ", for the Bloom filter.";
      case TOTALS -> "The totals of one or more rows of " + subject + ".";
      case WRITTEN -> "A row of " + subject + ", as it is written.";
    };
  }

  private static TypeSpec.Builder columns(RowClass row, String javadoc) {
    TypeSpec.Builder type = JobWriter.nestedClass(row.type(), javadoc).superclass(RuntimeTypes.ROW);
    row.columns()
        .forEach(
            (name, column) -> {
              String size =
                  column.kind() == Type.Kind.DECIMAL
                      ? ", " + column.precision() + ", " + column.scale()
                      : "";
              type.addField(
                  FieldSpec.builder(ValueTypes.of(column), row.field(name), Modifier.FINAL)
                      .initializer(
                          "$LColumn($L$L)",
                          column.kind().name().toLowerCase(Locale.ROOT),
                          JavaText.string(name),
                          size)
                      .build());
            });
    return type;
  }
}

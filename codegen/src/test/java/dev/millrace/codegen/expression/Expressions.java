package dev.millrace.codegen.expression;

import com.google.common.collect.Iterables;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.millrace.codegen.source.ClassMembers;
import dev.millrace.codegen.source.CompiledClass;
import dev.millrace.dsl.LargeStack;
import dev.millrace.dsl.PipeCompiler;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** Takes expressions from their text to a compiled {@link Evaluator}. */
final class Expressions {
  private static final String DECLARATIONS =
      "param days: int function counted(long): long = dev.millrace.codegen.expression.UserCode.counted"
          + " function half(decimal(10,2)): decimal(3,2) = dev.millrace.codegen.expression.UserCode.half"
          + new Evaluator.Columns()
              .columns().stream()
                  .map(Object::toString)
                  .collect(Collectors.joining(", ", " table t(", ")\n"));
  private static final Local ROW = new Local(ClassName.get(Evaluator.Columns.class), "row");
  private static final Variables COLUMNS =
      symbol -> new Access(CodeBlock.of("row.$N", symbol.name()), Optional.of(ROW));

  private final ClassMembers members = new ClassMembers();
  private final ExpressionWriter writer = new ExpressionWriter(members);
  private final List<CodeBlock> calls = new ArrayList<>();

  /** Checks an expression, which stands on line 2 from column 21, or the call of an explode. */
  static Expr check(String text) {
    boolean explodes = text.startsWith("split(") || text.startsWith("json_items(");
    String pipeline =
        DECLARATIONS + "from t | " + (explodes ? "explode" : "derive") + " x = " + text;
    Program program = PipeCompiler.compile(SourceText.of("test.pipe", pipeline), SchemaSource.NONE);
    Program.Output output = program.outputs().get(0);
    if (output.plan() instanceof Plan.Explode explode) {
      return explode.pieces();
    }
    return output.plan() instanceof Plan.Derive derive
        ? derive.assignments().get(0).value()
        : Iterables.getLast(output.columns()).symbol().ref();
  }

  /** Adds an expression's value, and returns its code. */
  String value(String text) {
    return value(check(text));
  }

  String value(Expr expr) {
    return add(() -> writer.value(expr, COLUMNS, "total"));
  }

  String isTrue(String text) {
    return add(() -> writer.isTrue(check(text), COLUMNS, "filter"));
  }

  String isNotTrue(String text) {
    return add(() -> writer.isNotTrue(check(text), COLUMNS, "filter"));
  }

  private String add(Supplier<CodeBlock> writing) {
    calls.add(LargeStack.call(writing));
    return Code.of("$L", Iterables.getLast(calls))
        .text()
        .strip()
        .replaceAll("dev\\.millrace(\\.[a-z]+)+\\.", "")
        .replaceAll("\\s+", " ");
  }

  CompiledClass compile() {
    MethodSpec.Builder evaluate =
        MethodSpec.methodBuilder("evaluate")
            .addModifiers(Modifier.PUBLIC)
            .returns(Object.class)
            .addParameter(int.class, "index")
            .addParameter(ROW.type(), ROW.name())
            .beginControlFlow("switch (index)");
    for (int index = 0; index < calls.size(); index++) {
      evaluate.addStatement("case $L: return $L", index, calls.get(index));
    }
    evaluate.addStatement("default: return null").endControlFlow();
    TypeSpec.Builder type =
        TypeSpec.classBuilder("Generated")
            .addModifiers(Modifier.PUBLIC)
            .superclass(Evaluator.class)
            .addMethod(evaluate.build());
    members.addTo(type);
    return new CompiledClass(type.build());
  }

  /** Returns a row of nulls, but for the columns that are given as names and texts in turn. */
  static Evaluator.Columns row(String... namesAndTexts) {
    Evaluator.Columns row = new Evaluator.Columns();
    for (int at = 0; at < namesAndTexts.length; at += 2) {
      int index = row.indexOf(namesAndTexts[at]);
      row.value(index).set(row.columns().get(index).type().valueOf(namesAndTexts[at + 1]));
    }
    return row;
  }
}

package dev.millrace.codegen.expression;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Expr;
import java.util.ArrayList;
import java.util.List;

/** Writes {@code case} and {@code coalesce}, which compute only the operands that they need. */
final class Choices {
  private final Translator translator;
  private final Helpers helpers;

  Choices(Translator translator, Helpers helpers) {
    this.translator = translator;
    this.helpers = helpers;
  }

  /**
   * Writes a value where any Java expression may stand, so that a simple choice needs no method.
   */
  Code standalone(Expr expr, Context context) {
    if (!(expr instanceof Expr.Case choice) || !isSimple(choice)) {
      return translator.value(expr, context);
    }
    Expr condition = choice.branches().get(0).condition();
    Expr chosen = choice.branches().get(0).value();
    return condition instanceof Expr.Not not && not.operand() instanceof Expr.IsNull isNull
        ? ternary(isNull, choice.otherwise(), chosen, context)
        : ternary(condition, chosen, choice.otherwise(), context);
  }

  private boolean isSimple(Expr.Case choice) {
    return choice.branches().size() == 1
        && Translator.isLeaf(choice.branches().get(0).value())
        && Translator.isLeaf(choice.otherwise())
        && !translator.isConstant(choice);
  }

  private Code ternary(Expr condition, Expr chosen, Expr otherwise, Context context) {
    return Code.of(
        "$L$W? $L : $L",
        translator.write(condition, Form.IS_TRUE, context),
        translator.value(chosen, context),
        translator.value(otherwise, context));
  }

  /** A long case is a chain of methods, each of which ends by calling the next. */
  Code write(Expr.Case choice, Context context) {
    List<Code> branches = new ArrayList<>();
    for (Expr.When branch : choice.branches()) {
      Code condition = translator.write(branch.condition(), Form.IS_TRUE, context);
      branches.add(Code.when(condition, returning(standalone(branch.value(), context))));
    }
    Code rest = standalone(choice.otherwise(), context);
    List<List<Code>> runs = Code.runs(branches);
    for (int index = runs.size() - 1; index >= 0; index--) {
      String words = context.nameOf(choice) + (index == 0 ? "" : " part" + (index + 1));
      Code body = Code.of("$L$L", Code.lines(runs.get(index)), returning(rest));
      rest = helpers.method(words, Form.VALUE, ValueTypes.of(choice.type()), body);
    }
    return rest;
  }

  Code write(Expr.Coalesce coalesce, Context context) {
    List<Code> operands =
        coalesce.operands().stream().map(operand -> translator.value(operand, context)).toList();
    if (operands.size() == 1) {
      return operands.get(0);
    } else if (operands.size() == 2 && Translator.isLeaf(coalesce.operands().get(1))) {
      return Code.of("$T.coalesce($L)", Functions.GENERAL, Code.list(operands));
    }
    ClassName type = ValueTypes.of(coalesce.type());
    return helpers.reduce(
        operands, context.nameOf(coalesce), Form.VALUE, type, run -> firstPresent(run, type));
  }

  private Code firstPresent(List<Code> operands, TypeName type) {
    String name = Helpers.freeName("found", Code.list(operands).locals(), helpers.names());
    List<Code> lines = new ArrayList<>();
    lines.add(Code.statement("$T $N = $L", type, name, operands.get(0)));
    for (Code operand : operands.subList(1, operands.size())) {
      lines.add(Code.when(Code.of("$N.isNull()", name), Code.statement("$N = $L", name, operand)));
    }
    lines.add(Code.statement("return $N", name));
    return Code.lines(lines);
  }

  private static Code returning(Code value) {
    return Code.statement("return $L", value);
  }
}

package dev.millrace.codegen.expression;

import com.palantir.javapoet.CodeBlock;
import dev.millrace.codegen.source.JavaText;
import dev.millrace.codegen.source.NameScope;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Origin;
import java.util.Optional;
import java.util.regex.Pattern;

/** Ties the failures of an expression to its place in the pipeline. */
final class Failures {
  private static final int LONGEST_QUOTE = 160;
  private static final Pattern REPEATED_GROUP = Pattern.compile("\\)[*+{]");

  private Failures() {}

  /** Where the expression was written, if its own operation can throw a {@code ValueException}. */
  static Optional<Origin> originOf(Expr expr) {
    if (expr instanceof Expr.Cast cast) {
      return Conversions.canFail(cast) ? Optional.of(cast.origin()) : Optional.empty();
    } else if (expr instanceof Expr.Arithmetic arithmetic && Exprs.failsItself(expr)) {
      return Optional.of(arithmetic.origin());
    } else if (expr instanceof Expr.Call call && (call.fallible() || repeatsGroup(call))) {
      return Optional.of(call.origin());
    }
    return Optional.empty();
  }

  /** Such a regex is valid, but can exhaust the stack on a long text. */
  private static boolean repeatsGroup(Expr.Call call) {
    return Functions.owner(call.function().owner()).equals(Functions.named("Regex"))
        && call.arguments().get(1) instanceof Expr.Literal regex
        && REPEATED_GROUP.matcher(String.valueOf(regex.value())).find();
  }

  /** Wraps statements so that their failure names the place. */
  static Code placed(Code statements, Origin origin, NameScope fields) {
    String name = Helpers.freeName("e", statements.locals(), fields);
    return Code.of(
        "try {\n$>$L$<} catch ($T $N) {\n$>$L$<}\n",
        statements,
        ValueTypes.VALUE_EXCEPTION,
        name,
        Code.statement("throw $N.at($L)", name, JavaText.string(origin.place())));
  }

  /** Javadoc that quotes the expression. */
  static CodeBlock quote(Origin origin) {
    String text = origin.text();
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return CodeBlock.of(
        "$L:$L: $L\n", JavaText.javadoc(origin.file()), origin.line(), JavaText.code(shown));
  }
}

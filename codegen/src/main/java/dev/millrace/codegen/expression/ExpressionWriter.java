package dev.millrace.codegen.expression;

import com.palantir.javapoet.CodeBlock;
import dev.millrace.codegen.source.ClassMembers;
import dev.millrace.plan.Expr;
import java.util.Optional;

/**
 * Writes the expressions of one generated class. What it returns is short: a long or fallible
 * expression becomes a helper method, named from the hint.
 */
public final class ExpressionWriter {
  private static final int CALL_SITE_WEIGHT = 100;

  private final Helpers helpers;
  private final Translator translator;

  /** Creates a writer that adds its constants, parameters and helpers to these members. */
  public ExpressionWriter(ClassMembers members) {
    Quarters quarters = new Quarters(members);
    helpers = new Helpers(members.names(), quarters);
    translator = new Translator(helpers, new Fields(members, quarters));
  }

  /**
   * Returns the value, fit to be passed or assigned. It may be a constant or a column itself, and
   * must not be changed. For the call of an {@code explode} it is an {@code Iterable}.
   */
  public CodeBlock value(Expr expr, Variables variables, String nameHint) {
    return write(expr, Form.VALUE, variables, nameHint);
  }

  /** Returns a Java boolean that says whether the condition is true. */
  public CodeBlock isTrue(Expr condition, Variables variables, String nameHint) {
    return write(condition, Form.IS_TRUE, variables, nameHint);
  }

  /** Returns a Java boolean that says whether the condition is false or null. */
  public CodeBlock isNotTrue(Expr condition, Variables variables, String nameHint) {
    return write(condition, Form.IS_NOT_TRUE, variables, nameHint);
  }

  private CodeBlock write(Expr expr, Form form, Variables variables, String nameHint) {
    Expr root = Conversions.simplified(expr);
    Context context = new Context(variables, root, nameHint, Optional.empty(), false);
    Code code =
        form == Form.VALUE
            ? translator.standalone(root, context)
            : translator.write(root, form, context);
    return code.weight() <= CALL_SITE_WEIGHT
        ? code.block()
        : helpers.returning(nameHint, form, form.javaType(root), code).block();
  }
}

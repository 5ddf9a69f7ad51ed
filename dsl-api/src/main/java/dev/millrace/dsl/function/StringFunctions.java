package dev.millrace.dsl.function;

import static dev.millrace.dsl.function.Argument.INTEGER;
import static dev.millrace.dsl.function.Argument.JSON_PATH;
import static dev.millrace.dsl.function.Argument.REGEX;
import static dev.millrace.dsl.function.Argument.STRING;
import static dev.millrace.dsl.function.Owner.STRINGS;

import dev.millrace.dsl.source.Problem;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Type;
import java.util.List;
import java.util.Optional;

/** Functions of strings. */
final class StringFunctions {
  static final Signature LIKE = Owner.LIKE.function("like", STRING, STRING).gives(Type.BOOLEAN);

  /** Those that give many strings, for {@code explode}. */
  static final List<Signature> SPLITTERS =
      List.of(
          Owner.REGEX.function("split", STRING, REGEX).gives(Type.STRING),
          Owner.JSON.function("json_items", STRING).givesOrFails(Type.STRING));

  static final List<Signature> ALL =
      List.of(
          STRINGS.function("length", STRING).gives(Type.INT),
          STRINGS.function("lower", STRING).gives(Type.STRING),
          STRINGS.function("upper", STRING).gives(Type.STRING),
          STRINGS.function("trim", STRING).gives(Type.STRING),
          STRINGS.function("substring", STRING, INTEGER).optionally(INTEGER).gives(Type.STRING),
          STRINGS.function("concat", STRING).repeating().gives(Type.STRING),
          STRINGS.function("replace", STRING, STRING, STRING).gives(Type.STRING),
          STRINGS.function("starts_with", STRING, STRING).gives(Type.BOOLEAN),
          STRINGS.function("ends_with", STRING, STRING).gives(Type.BOOLEAN),
          STRINGS.function("contains", STRING, STRING).gives(Type.BOOLEAN),
          STRINGS.function("strpos", STRING, STRING).gives(Type.INT),
          STRINGS.function("lpad", STRING, INTEGER, STRING).typedBy(StringFunctions::pad),
          STRINGS.function("rpad", STRING, INTEGER, STRING).typedBy(StringFunctions::pad),
          STRINGS.function("md5", STRING).gives(Type.STRING),
          STRINGS.function("split_part", STRING, STRING, INTEGER).gives(Type.STRING),
          Owner.REGEX.function("regexp_like", STRING, REGEX).gives(Type.BOOLEAN),
          Owner.REGEX
              .function("regexp_extract", STRING, REGEX, INTEGER)
              .typedBy(StringFunctions::extract),
          Owner.REGEX
              .function("regexp_replace", STRING, REGEX, STRING)
              .typedBy(StringFunctions::replace),
          Owner.JSON.function("json_get", STRING, JSON_PATH).givesOrFails(Type.STRING));

  private static final long SURELY_PADDABLE = 10_000;

  private StringFunctions() {}

  /** Padding fails when there is nothing to pad with, or the result would be enormous. */
  private static Expr pad(Invocation call) {
    boolean safe =
        call.get(1).constant(Long.class).orElse(Long.MAX_VALUE) <= SURELY_PADDABLE
            && !call.get(2).constant(String.class).orElse("").isEmpty();
    return call.giving(Type.STRING, !safe);
  }

  private static Expr extract(Invocation call) {
    Optional<String> regex = call.get(1).constant(String.class);
    Optional<Long> group = call.get(2).constant(Long.class);
    if (regex.isEmpty() || group.isEmpty()) {
      return call.giving(Type.STRING, true);
    }
    int groups = Patterns.regex(regex.get(), call.get(1).span()).matcher("").groupCount();
    if (group.get() < 0 || group.get() > groups) {
      throw Problem.at(
          call.get(2).span(),
          "the regex has no group " + group.get(),
          "it has " + groups + ", and 0 is the whole match");
    }
    return call.giving(Type.STRING, false);
  }

  private static Expr replace(Invocation call) {
    Optional<String> regex = call.get(1).constant(String.class);
    Optional<String> replacement = call.get(2).constant(String.class);
    if (regex.isEmpty() || replacement.isEmpty()) {
      return call.giving(Type.STRING, true);
    }
    Patterns.checkReplacement(regex.get(), replacement.get(), call.get(2).span());
    return call.giving(Type.STRING, false);
  }
}

package dev.millrace.dsl.function;

import com.google.common.base.CaseFormat;
import dev.millrace.plan.ScalarFunction;

/** The runtime classes whose methods compute the built-in functions. */
enum Owner {
  GENERAL("dev.millrace.runtime.function.General", false),
  NUMBERS("dev.millrace.runtime.function.Numbers", false),
  STRINGS("dev.millrace.runtime.function.Strings", false),
  TIMES("dev.millrace.runtime.function.Times", false),
  REGEX("dev.millrace.runtime.function.Regex", true),
  LIKE("dev.millrace.runtime.function.Like", true),
  TIME_PATTERN("dev.millrace.runtime.function.TimePattern", true),
  JSON("dev.millrace.formats.function.Json", true);

  private final String className;
  private final boolean stateful;

  Owner(String className, boolean stateful) {
    this.className = className;
    this.stateful = stateful;
  }

  /** Starts the signature of a function whose method is its name in lowerCamelCase. */
  Signature.Builder function(String name, Argument... required) {
    String method = CaseFormat.LOWER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name);
    return new Signature.Builder(
        new ScalarFunction(name, className, method, stateful), Arguments.of(required));
  }
}

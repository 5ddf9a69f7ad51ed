package dev.millrace.runtime.function;

import dev.millrace.runtime.value.Value;
import dev.millrace.runtime.value.ValueException;
import java.util.StringJoiner;

/** Words the errors of functions. */
final class Failures {
  private Failures() {}

  /** Returns a failure like {@code abs(-9223372036854775808) overflows a long}. */
  static ValueException of(String function, String problem, Value... arguments) {
    return new ValueException(call(function, arguments) + " " + problem);
  }

  static String call(String function, Value... arguments) {
    StringJoiner call = new StringJoiner(", ", function + "(", ")");
    for (Value argument : arguments) {
      call.add(argument.describe());
    }
    return call.toString();
  }
}

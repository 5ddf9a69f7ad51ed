package dev.millrace.runtime.job;

import java.util.List;

/** A {@code name=value} argument of a command line. */
public final class Binding {
  private final String name;
  private final String value;

  private Binding(String name, String value) {
    this.name = name;
    this.value = value;
  }

  /** Reads the argument of an option. */
  public static Binding parse(String option, String argument) {
    int equals = argument.indexOf('=');
    if (equals <= 0) {
      String hint =
          option.equals("--in")
              ? "; put the table's name first, as in --in orders=" + argument
              : "";
      throw new UsageException(option + " takes name=value, not '" + argument + "'" + hint);
    }
    return new Binding(argument.substring(0, equals), argument.substring(equals + 1));
  }

  /** Reads {@code [name=]path}. Without a name it means {@code result}, or the only output. */
  public static Binding parseOutput(String argument, List<String> outputs) {
    int equals = argument.indexOf('=');
    // A path such as out/dt=2026-01-16 has an equals sign of its own.
    if (equals > 0
        && (argument.lastIndexOf('/', equals) < 0
            || outputs.contains(argument.substring(0, equals)))) {
      return parse("--out", argument);
    }
    if (outputs.size() > 1 && !outputs.contains("result")) {
      throw new UsageException(
          "say which output goes to "
              + argument
              + ", as in --out "
              + outputs.get(0)
              + "="
              + argument);
    }
    return new Binding(outputs.size() == 1 ? outputs.get(0) : "result", argument);
  }

  /** The text before the equals sign. */
  public String name() {
    return name;
  }

  /** The text after it. */
  public String value() {
    return value;
  }
}

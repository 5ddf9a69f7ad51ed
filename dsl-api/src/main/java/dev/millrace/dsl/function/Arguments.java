package dev.millrace.dsl.function;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.types.Operand;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The arguments that a function takes.
 *
 * @param required how many of the kinds must be given
 * @param repeats whether the last kind may be given any number of times
 */
record Arguments(List<Argument> kinds, int required, boolean repeats) {
  static Arguments of(Argument... required) {
    return new Arguments(List.of(required), required.length, false);
  }

  Arguments optionally(Argument... more) {
    return new Arguments(Stream.concat(kinds.stream(), Stream.of(more)).toList(), required, false);
  }

  Arguments repeating() {
    return new Arguments(kinds, required, true);
  }

  /** Checks the number and types of the operands, and converts them. */
  List<Operand> accept(String function, List<Operand> operands, Span call) {
    if (operands.size() < required || (operands.size() > kinds.size() && !repeats)) {
      throw Problem.at(
          call,
          "'" + function + "' takes " + count() + ", not " + operands.size(),
          "the form is: " + form(function));
    }
    List<Operand> accepted = new ArrayList<>();
    for (int i = 0; i < operands.size(); i++) {
      accepted.add(kinds.get(Math.min(i, kinds.size() - 1)).accept(operands.get(i), function));
    }
    return accepted;
  }

  private String count() {
    if (repeats) {
      return required + " or more arguments";
    } else if (required < kinds.size()) {
      return required
          + (kinds.size() == required + 1 ? " or " : " to ")
          + kinds.size()
          + " arguments";
    }
    return required == 1 ? "1 argument" : required + " arguments";
  }

  private String form(String function) {
    StringBuilder form = new StringBuilder(function).append('(');
    for (int i = 0; i < kinds.size(); i++) {
      form.append(i < required ? "" : "[").append(i == 0 ? "" : ", ").append(kinds.get(i).label());
    }
    return form + "]".repeat(kinds.size() - required) + (repeats ? ", ...)" : ")");
  }
}

package dev.millrace.codegen.expression;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;

/**
 * A piece of Java.
 *
 * @param weight an estimate of its size in bytes once compiled
 * @param locals the variables that it needs, in order of first use
 * @param operator the {@code &&} or {@code ||} that joins its outermost terms, or nothing
 */
record Code(CodeBlock block, int weight, List<Local> locals, String operator) {
  /** Two pieces of this weight still make a method that the JIT compiles, at 8,000 bytes. */
  static final int HEAVY = 2000;

  private static final int INSTRUCTION = 4;

  /** As {@link CodeBlock#of}; an argument for {@code $L} may be a {@code Code}. */
  static Code of(String format, Object... arguments) {
    List<Code> parts = new ArrayList<>();
    Object[] plain = arguments.clone();
    for (int index = 0; index < plain.length; index++) {
      if (plain[index] instanceof Code part) {
        parts.add(part);
        plain[index] = part.block;
      }
    }
    return new Code(
        CodeBlock.of(format, plain), INSTRUCTION + weightOf(parts), localsOf(parts), "");
  }

  static Code of(Access access) {
    return new Code(access.code(), 2 * INSTRUCTION, access.local().stream().toList(), "");
  }

  static Code statement(String format, Object... arguments) {
    return of("$[" + format + ";\n$]", arguments);
  }

  /** Returns {@code if (condition) { body }}. */
  static Code when(Code condition, Code body) {
    return of("if ($L) {\n$>$L$<}\n", condition, body);
  }

  /** Returns the pieces as a list of arguments. */
  static Code list(List<Code> items) {
    return join(items, ",$W", "");
  }

  static Code lines(List<Code> statements) {
    return join(statements, "", "");
  }

  /** Joins tests with {@code &&} or {@code ||}, bracketing those that use the other. */
  static Code junction(String operator, List<Code> tests) {
    if (tests.size() == 1) {
      return tests.get(0);
    }
    List<Code> terms =
        tests.stream()
            .map(t -> t.operator.isEmpty() || t.operator.equals(operator) ? t : of("($L)", t))
            .toList();
    return join(terms, "$W" + operator + " ", operator);
  }

  private static Code join(List<Code> parts, String separator, String operator) {
    CodeBlock block = parts.stream().map(Code::block).collect(CodeBlock.joining(separator));
    return new Code(block, weightOf(parts) + INSTRUCTION * parts.size(), localsOf(parts), operator);
  }

  /** Cuts a list into runs that are not heavy together, or are a single piece. */
  static List<List<Code>> runs(List<Code> parts) {
    List<List<Code>> runs = new ArrayList<>();
    int start = 0;
    int weight = 0;
    for (int index = 0; index < parts.size(); index++) {
      int next = parts.get(index).weight + 2 * INSTRUCTION;
      if (index > start && weight + next > HEAVY) {
        runs.add(parts.subList(start, index));
        start = index;
        weight = 0;
      }
      weight += next;
    }
    runs.add(parts.subList(start, parts.size()));
    return runs;
  }

  /** The source text. Without the line break, JavaPoet drops what follows the last {@code $W}. */
  String text() {
    return CodeBlock.of("$L\n", block).toString();
  }

  /** Returns this code as one that declares the variable, and so no longer needs it. */
  Code declaring(Local local) {
    List<Local> others = locals.stream().filter(other -> !other.equals(local)).toList();
    return new Code(block, weight, others, operator);
  }

  private static int weightOf(List<Code> parts) {
    return parts.stream().mapToInt(Code::weight).sum();
  }

  private static List<Local> localsOf(List<Code> parts) {
    return parts.stream().flatMap(part -> part.locals.stream()).distinct().toList();
  }
}

package dev.millrace.codegen.expression;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.millrace.codegen.source.JavaText;
import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Type;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The code that makes a literal's value, or the set of an {@code in} list. */
final class Literals {
  static final ClassName VALUE_SET = Functions.named("ValueSet");

  private static final int LONGEST_ARGUMENT_LIST = 32;
  private static final String SEPARATORS = ",|;\t";

  private Literals() {}

  static Code value(Expr.Literal literal) {
    Object value = literal.value();
    if (value == null) {
      return Code.of("$L", ValueTypes.newValue(literal.type()));
    }
    CodeBlock argument;
    if (value instanceof Long number) {
      argument = CodeBlock.of("$L", number == number.intValue() ? "" + number : number + "L");
    } else if (value instanceof Double number) {
      argument = ofDouble(number);
    } else if (value instanceof Boolean truth) {
      argument = CodeBlock.of("$L", truth);
    } else {
      argument = JavaText.string(text(literal));
    }
    return Code.of("$T.of($L)", ValueTypes.of(literal.type()), Code.of("$L", argument));
  }

  private static CodeBlock ofDouble(double number) {
    if (Double.isFinite(number)) {
      return CodeBlock.of("$L", Double.toString(number));
    }
    String infinity = number > 0 ? "POSITIVE_INFINITY" : "NEGATIVE_INFINITY";
    return CodeBlock.of("$T.$L", Double.class, Double.isNaN(number) ? "NaN" : infinity);
  }

  /** The text that the runtime reads as this value. */
  static String text(Expr.Literal literal) {
    Object value = literal.value();
    if (value instanceof BigDecimal number) {
      return number.toPlainString();
    } else if (value instanceof LocalDate || value instanceof LocalDateTime) {
      return value.toString().replace('T', ' ').replace("+", "");
    }
    return String.valueOf(value);
  }

  static Code set(Expr.In in) {
    Type type = widest(in.operand().type());
    List<String> texts =
        in.options().stream()
            .filter(o -> canEqual(o, type))
            .map(Literals::text)
            .distinct()
            .toList();
    Code set = texts.size() <= LONGEST_ARGUMENT_LIST ? listed(type, texts) : packed(type, texts);
    boolean hasNull = in.options().stream().anyMatch(option -> option.value() == null);
    return hasNull ? Code.of("$L.withNull()", set) : set;
  }

  private static Type widest(Type type) {
    return switch (type.kind()) {
      case INT -> Type.LONG;
      case DECIMAL -> Type.decimal(Type.MAX_PRECISION, type.scale());
      default -> type;
    };
  }

  private static boolean canEqual(Expr.Literal option, Type type) {
    if (option.value() instanceof BigDecimal number) {
      return number.stripTrailingZeros().scale() <= type.scale()
          && number.setScale(type.scale()).precision() <= type.precision();
    }
    return option.value() != null;
  }

  private static Code listed(Type type, List<String> texts) {
    Stream<CodeBlock> arguments =
        Stream.concat(Stream.of(ValueTypes.columnType(type)), texts.stream().map(JavaText::string));
    return Code.of(
        "$T.of($L)", VALUE_SET, Code.list(arguments.map(a -> Code.of("$L", a)).toList()));
  }

  /** One long string costs the class initialiser a few bytes, where each argument costs eight. */
  private static Code packed(Type type, List<String> texts) {
    Set<Integer> used =
        texts.stream().flatMapToInt(String::codePoints).boxed().collect(Collectors.toSet());
    int unused =
        IntStream.concat(SEPARATORS.chars(), IntStream.iterate(0xE000, next -> next + 1))
            .filter(candidate -> !used.contains(candidate))
            .findFirst()
            .orElseThrow();
    String separator = Character.toString(unused);
    return Code.of(
        "$T.split($L, $L,$W$L)",
        VALUE_SET,
        Code.of("$L", ValueTypes.columnType(type)),
        Code.of("$L", JavaText.string(separator)),
        Code.of("$L", JavaText.string(String.join(separator, texts))));
  }
}

package dev.millrace.dsl.syntax;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Spells constants as .pipe text. */
public final class LiteralPrinter {
  private LiteralPrinter() {}

  /** Returns text that reads back as the value of an {@link Expression.Literal}. */
  public static String print(@Nullable Object value) {
    if (value instanceof String text) {
      return quoted(text);
    } else if (value instanceof BigDecimal decimal) {
      return decimal.toPlainString();
    } else if (value instanceof Double number) {
      String digits = number.toString().replace('E', 'e');
      return digits.contains("e") ? digits : digits + "e0";
    } else if (value instanceof LocalDate date) {
      return "date \"" + date + "\"";
    } else if (value instanceof LocalDateTime timestamp) {
      return "timestamp \"" + TimeText.spell(timestamp) + "\"";
    }
    return String.valueOf(value);
  }

  private static String quoted(String text) {
    return text.codePoints()
        .mapToObj(LiteralPrinter::escaped)
        .collect(Collectors.joining("", "\"", "\""));
  }

  private static String escaped(int c) {
    return switch (c) {
      case '"' -> "\\\"";
      case '\\' -> "\\\\";
      case '\n' -> "\\n";
      case '\r' -> "\\r";
      case '\t' -> "\\t";
      default ->
          Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE
              ? String.format(Locale.ROOT, "\\u%04x", c)
              : Character.toString(c);
    };
  }
}

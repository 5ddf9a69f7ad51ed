package dev.millrace.dsl.function;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.types.Operand;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Checks the small languages inside string literals: regexes, time patterns, paths and units. */
public final class Patterns {
  private static final List<String> UNITS =
      List.of("millisecond", "second", "minute", "hour", "day", "week", "month", "year");

  private Patterns() {}

  static Pattern regex(String text, Span span) {
    try {
      return Pattern.compile(text);
    } catch (PatternSyntaxException e) {
      throw Problem.at(
          span,
          "this is not a valid regex: " + e.getDescription(),
          "a character such as ( [ * + stands for itself after a backslash, as in r\"\\(\"");
    }
  }

  static void checkReplacement(String regex, String replacement, Span span) {
    try {
      // The empty alternative always matches, which makes the matcher read the replacement.
      var unused = Pattern.compile("|" + regex).matcher("").replaceFirst(replacement);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw Problem.at(
          span,
          "this is not a valid replacement: " + e.getMessage(),
          "$1 is the first group, and r\"\\$\" is a dollar sign");
    }
  }

  /** Refuses what {@code java.time} does not take as a pattern. */
  public static void checkTimePattern(String text, Span span) {
    String hint = "patterns are java.time's, as in \"yyyy-MM-dd HH:mm:ss\"";
    if (text.contains("%Y") || text.contains("%d")) {
      throw Problem.at(span, "this is a strftime pattern", hint);
    }
    try {
      var unused = DateTimeFormatter.ofPattern(text, Locale.ENGLISH);
    } catch (IllegalArgumentException e) {
      throw Problem.at(span, "this is not a valid time pattern: " + e.getMessage(), hint);
    }
  }

  static void checkJsonPath(String text, Span span) {
    if (!text.matches("\\$(?:\\.(?:\"[^\"]*+\"|[^.\\[\"*][^.\\[]*+)|\\[(?:#?-)?\\d{1,9}])*+")) {
      throw Problem.at(span, "this is not a valid JSON path", "write it as \"$.a.b[0]\"");
    }
  }

  /** Returns the unit in the lower-case singular. */
  static String unit(Operand operand) {
    String written =
        operand
            .constant(String.class)
            .orElseThrow(
                () ->
                    Problem.at(
                        operand.span(),
                        "a unit must be written as a string",
                        "the units are " + Suggestions.list(UNITS)));
    String unit = Name.fold(written);
    String singular = unit.endsWith("s") ? unit.substring(0, unit.length() - 1) : unit;
    if (!UNITS.contains(singular)) {
      throw Problem.at(
          operand.span(),
          "there is no unit named '" + written + "'",
          Suggestions.forName(written, UNITS, "units"));
    }
    return singular;
  }

  static boolean isShorterThanADay(String unit) {
    return UNITS.indexOf(unit) < UNITS.indexOf("day");
  }
}

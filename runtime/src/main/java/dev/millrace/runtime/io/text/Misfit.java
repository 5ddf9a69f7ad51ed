package dev.millrace.runtime.io.text;

import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.TimestampValue;
import dev.millrace.runtime.value.Value;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Works out what would read a text that its type does not hold. */
public final class Misfit {
  private static final int LONGEST_SHOWN = 60;

  private static final Set<String> NULL_WORDS =
      Set.of("na", "n/a", "#n/a", "null", "none", "nil", "nan", "\\n", "-", "?");
  private static final List<String> DATE_PATTERNS =
      List.of(
          "d.M.yyyy",
          "d/M/yyyy",
          "M/d/yyyy",
          "d-M-yyyy",
          "M-d-yyyy",
          "yyyy.M.d",
          "yyyyMMdd",
          "d-MMM-yyyy",
          "d MMM yyyy",
          "MMM d, yyyy",
          "d MMMM yyyy",
          "MMMM d, yyyy",
          "yyyy年M月d日",
          "d.M.yy",
          "d/M/yy",
          "M/d/yy",
          "d-MMM-yy");
  private static final List<String> TIME_PATTERNS =
      List.of(" H:mm:ss", " H:mm", " h:mm:ss a", " h:mm a");
  private static final String CLEAN_AND_CAST =
      "declare the column as a string, then use replace and cast";

  private final Spelling spelling;
  private final String text;
  private final String trimmed;

  Misfit(Spelling spelling, String text) {
    this.spelling = spelling;
    this.text = text;
    this.trimmed = text.strip();
  }

  /** Returns a text in quotes, on one line and cut short if it is long. */
  public static String show(String text) {
    StringBuilder shown = new StringBuilder("\"");
    text.codePoints().limit(LONGEST_SHOWN).forEach(point -> shown.append(visible(point)));
    return shown + (text.codePointCount(0, text.length()) > LONGEST_SHOWN ? "...\"" : "\"");
  }

  private static String visible(int point) {
    int named = "\n\r\t".indexOf(point);
    if (named >= 0) {
      return "\\" + "nrt".charAt(named);
    }
    return Character.isISOControl(point)
        ? String.format(Locale.ROOT, "\\u%04x", point)
        : Character.toString(point);
  }

  String explain(ColumnType type) {
    if (type.kind() == ColumnType.Kind.STRING) {
      String encoding = Objects.requireNonNullElse(spelling.option("encoding"), "UTF-8");
      return show(text)
          + " is not valid "
          + encoding
          + "; name the file's encoding, as in "
          + spelling.stating("encoding", "windows-1252");
    }
    String hint = nullHint();
    if (hint == null) {
      hint = hint(type);
    }
    return show(text)
        + " does not fit "
        + type
        + "; "
        + (hint != null
            ? hint
            : "correct it, declare the column as a string, or set such rows aside with --rejects");
  }

  private @Nullable String hint(ColumnType type) {
    switch (type.kind()) {
      case BOOLEAN:
        return "a boolean is true or false, so declare the column as a string and compare it";
      case DATE:
        return dateHint();
      case TIMESTAMP:
        return timestampHint();
      default:
        String hint = punctuationHint();
        return hint != null ? hint : widerTypeHint(type);
    }
  }

  /** What would make a number or a time of this text, or null if it looks like neither. */
  @Nullable String hintForInference() {
    String hint = nullHint();
    if (hint == null && !Character.isLetter(trimmed.isEmpty() ? 'a' : trimmed.charAt(0))) {
      hint = punctuationHint();
      if (hint == null && trimmed.matches("\\d{1,4}[-./ 年]\\w{1,9}[-./ 月]\\d.*")) {
        hint = trimmed.contains(":") ? patternHint("timestamp") : patternHint("date");
      }
    }
    return hint == null ? null : "it holds " + show(text) + "; " + hint;
  }

  private @Nullable String nullHint() {
    boolean applies =
        spelling.isDelimited() && NULL_WORDS.contains(trimmed.toLowerCase(Locale.ROOT));
    return applies ? "if that means null, use " + spelling.stating("null", trimmed) : null;
  }

  private @Nullable String punctuationHint() {
    String otherMark = spelling.decimalMark() == '.' ? "," : ".";
    if (spelling.isDelimited() && trimmed.matches("[-+]?\\d+[" + otherMark + "]\\d+")) {
      String option =
          "if \""
              + otherMark
              + "\" is the decimal mark, use "
              + spelling.stating("decimal", otherMark);
      return trimmed.matches(".*\\D\\d{3}")
          ? option + "; if it groups thousands, " + CLEAN_AND_CAST
          : option;
    }
    String grouped = "\\d{1,3}([,.'\\h]\\d{3})+([.,]\\d+)?";
    boolean isDecorated =
        trimmed.matches("[-+(]?\\p{Sc}?\\h?(" + grouped + "|\\d+([.,]\\d+)?)\\h?[\\p{Sc}%)]?")
            && !trimmed.matches("[-+]?\\d+([.,]\\d+)?")
            && !trimmed.matches("\\d+(\\.\\d+){3}");
    return isDecorated
        ? "numbers take no grouping, currency or percent signs, so " + CLEAN_AND_CAST
        : null;
  }

  private @Nullable String widerTypeHint(ColumnType type) {
    String plain = trimmed.replace((char) spelling.decimalMark(), '.');
    if (!plain.matches("[-+]?\\d{1,99}(\\.\\d{1,99})?([eE][-+]?\\d{1,3})?")) {
      return null;
    }
    BigDecimal number = new BigDecimal(plain);
    if (number.scale() == 0
        && type.scale() == 0
        && number.unscaledValue().bitLength() < Long.SIZE) {
      return type.kind() == ColumnType.Kind.LONG ? null : "declare the column as long";
    }
    int scale = Math.max(type.scale(), number.scale());
    int precision =
        scale
            + Math.max(
                type.precision() - type.scale(), Math.max(1, number.precision() - number.scale()));
    return "nothing is rounded, so declare the column as "
        + (precision > DecimalValue.MAX_PRECISION
            ? "double"
            : "decimal(" + precision + "," + scale + ") or wider");
  }

  private String dateHint() {
    if (trimmed.matches("\\d{5}")) {
      return "if it is a spreadsheet's day number, declare the column as int and add it to date \"1899-12-30\" with date_add";
    }
    if (trimmed.contains(":")) {
      return "it has a time of day, so declare the column as a timestamp";
    }
    return Objects.requireNonNullElse(
        patternHint("date"), otherwise("date", "2026-01-16", "dd.MM.yyyy"));
  }

  private String timestampHint() {
    return Objects.requireNonNullElse(
        patternHint("timestamp"),
        otherwise("timestamp", "2026-01-16 08:30:00", "dd.MM.yyyy HH:mm"));
  }

  private String otherwise(String option, String usual, String example) {
    String stated = spelling.option(option);
    return stated != null
        ? "it is no real " + option + " in the stated " + spelling.stating(option, stated)
        : "it is no real "
            + option
            + " like "
            + usual
            + ", and another form needs its pattern, as in "
            + spelling.stating(option, example);
  }

  /** Names every common pattern that reads the text, since 01/02/2026 can be read in two ways. */
  private @Nullable String patternHint(String option) {
    boolean isDate = option.equals("date");
    Value value = isDate ? new DateValue() : new TimestampValue();
    byte[] bytes = trimmed.getBytes(StandardCharsets.UTF_8);
    StringJoiner options = new StringJoiner(" or ", "read it with ", "");
    boolean found = false;
    for (String date : DATE_PATTERNS) {
      for (String time : isDate ? List.of("") : TIME_PATTERNS) {
        if (new PatternedTime(date + time).parse(bytes, 0, bytes.length, value)) {
          options.add(spelling.stating(option, date + time));
          found = true;
        }
      }
    }
    return found ? options.toString() : null;
  }
}

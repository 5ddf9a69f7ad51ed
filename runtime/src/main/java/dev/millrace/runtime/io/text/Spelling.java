package dev.millrace.runtime.io.text;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * How a table spells its values: the options {@code null}, {@code decimal}, {@code date} and {@code
 * timestamp}.
 */
public final class Spelling {
  private final String format;
  private final Layout layout;
  private final byte decimalMark;
  private final ByteSink scratch = new ByteSink();
  private final @Nullable PatternedTime dates;
  private final @Nullable PatternedTime timestamps;

  /** Takes the options of a table or output in this format. It serves one thread. */
  public Spelling(String format, Layout layout) {
    this.format = format;
    this.layout = layout;
    String mark = layout.option("decimal", ".");
    if (!mark.equals(".") && !mark.equals(",")) {
      throw new MillraceException("decimal: \"" + mark + "\" is neither \".\" nor \",\"");
    }
    decimalMark = (byte) mark.charAt(0);
    dates = patterned(layout.option("date"));
    timestamps = patterned(layout.option("timestamp"));
  }

  private static @Nullable PatternedTime patterned(@Nullable String pattern) {
    return pattern == null ? null : new PatternedTime(pattern);
  }

  /** Whether a type is spelt as {@link Value#parse} and {@link Value#format} have it. */
  public boolean isUsual(ColumnType type) {
    return !usesComma(type) && pattern(type) == null;
  }

  private boolean usesComma(ColumnType type) {
    return decimalMark != '.'
        && (type.kind() == ColumnType.Kind.DECIMAL || type.kind() == ColumnType.Kind.DOUBLE);
  }

  private @Nullable PatternedTime pattern(ColumnType type) {
    return type.kind() == ColumnType.Kind.DATE
        ? dates
        : type.kind() == ColumnType.Kind.TIMESTAMP ? timestamps : null;
  }

  /** Reads a value that is not null, and returns whether it fits its type. */
  boolean parse(byte[] bytes, int from, int to, ColumnType type, Value value) {
    PatternedTime pattern = pattern(type);
    if (pattern != null) {
      int first = Spaces.skip(bytes, from, to);
      return pattern.parse(bytes, first, Spaces.skipBack(bytes, first, to), value);
    }
    if (!usesComma(type)) {
      return value.parse(bytes, from, to, type);
    }
    scratch.setLength(0);
    scratch.write(bytes, from, to - from);
    swapMarks(scratch, 0);
    return value.parse(scratch.bytes(), 0, scratch.length(), type);
  }

  /** Appends a value that is not null. */
  public void format(Value value, ColumnType type, ByteSink out) {
    PatternedTime pattern = pattern(type);
    int from = out.length();
    (pattern == null ? value : pattern.format(value)).format(out);
    if (usesComma(type)) {
      swapMarks(out, from);
    }
  }

  /** A point becomes a comma too, so that {@code 1.234} is refused beside decimal commas. */
  private static void swapMarks(ByteSink text, int from) {
    byte[] bytes = text.bytes();
    for (int at = from; at < text.length(); at++) {
      if (bytes[at] == '.' || bytes[at] == ',') {
        bytes[at] = (byte) (bytes[at] ^ '.' ^ ',');
      }
    }
  }

  byte decimalMark() {
    return decimalMark;
  }

  /** The text that stands for null. */
  public byte[] nullText() {
    return layout.option("null", "").getBytes(StandardCharsets.UTF_8);
  }

  @Nullable String option(String name) {
    return layout.option(name);
  }

  boolean isDelimited() {
    return format.equals("csv") || format.equals("hive");
  }

  /** Returns an option as a pipeline would state it. */
  String stating(String option, String value) {
    return format + "(" + option + ": \"" + value.replace("\\", "\\\\") + "\")";
  }
}

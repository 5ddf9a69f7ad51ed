package dev.millrace.runtime.io.text;

import dev.millrace.runtime.bytes.Utf8;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Turns the text of one column's fields into its value. */
public final class FieldParser {
  private final Scan.Target target;
  private final Value value;
  private final ColumnType type;
  private final Spelling spelling;
  private final byte[] nullText;
  private final boolean isString;
  private final boolean isUsual;
  private final boolean isInferredNumber;

  /** Creates the parser of a column. An inferred number refuses text that it would not keep. */
  public FieldParser(Scan.Target target, Spelling spelling, boolean inferred) {
    this.target = target;
    this.value = target.value();
    this.type = target.type();
    this.spelling = spelling;
    this.nullText = spelling.nullText();
    this.isString = value instanceof StringValue;
    this.isUsual = spelling.isUsual(type);
    this.isInferredNumber =
        inferred
            && (value instanceof LongValue
                || value instanceof DecimalValue
                || value instanceof DoubleValue);
  }

  /** The column. */
  public Scan.Target target() {
    return target;
  }

  /** Reads a field without quotes, which may be the null text, and returns whether it fits. */
  public boolean parse(byte[] bytes, int from, int to, boolean isAscii) {
    if (to - from == nullText.length && isNullText(bytes, from, to)) {
      value.setNull();
      return true;
    }
    return parseQuoted(bytes, from, to, isAscii);
  }

  /** Reads what stood in quotes, which as a string is never null, and returns whether it fits. */
  public boolean parseQuoted(byte[] bytes, int from, int to, boolean isAscii) {
    if (isString) {
      ((StringValue) value).set(bytes, from, to - from);
      return isAscii || Utf8.isValid(bytes, from, to);
    }
    if (isUsual
        ? value.parse(bytes, from, to, type)
        : spelling.parse(bytes, from, to, type, value)) {
      return !isInferredNumber || keepsText(bytes, from, to);
    }
    return parseWhole(bytes, from, to) || parseAbsent(bytes, from, to);
  }

  /**
   * Reads {@code 7.0} and {@code 7.00} as integers. With three zeros the mark may group thousands.
   */
  private boolean parseWhole(byte[] bytes, int from, int to) {
    int end = Spaces.skipBack(bytes, from, to);
    int mark = end - 1;
    while (mark > Math.max(from, end - 3) && bytes[mark] == '0') {
      mark--;
    }
    return value instanceof LongValue
        && !isInferredNumber
        && mark > from
        && mark < end - 1
        && bytes[mark] == spelling.decimalMark()
        && value.parse(bytes, from, mark, type);
  }

  private boolean keepsText(byte[] bytes, int from, int to) {
    boolean startsPlainly = bytes[from] > '0' && bytes[from] <= '9';
    return (startsPlainly && !(value instanceof DoubleValue))
        || Numeral.isKeptBy(type, bytes, from, to, spelling.decimalMark());
  }

  private boolean parseAbsent(byte[] bytes, int from, int to) {
    int first = Spaces.skip(bytes, from, to);
    value.setNull();
    return first == to || isNullText(bytes, first, Spaces.skipBack(bytes, first, to));
  }

  private boolean isNullText(byte[] bytes, int from, int to) {
    return from == to
        ? nullText.length == 0
        : Arrays.equals(bytes, from, to, nullText, 0, nullText.length);
  }

  /** Says why a text does not fit, and what would read it. */
  String explain(byte[] bytes, int from, int to) {
    return new Misfit(spelling, new String(bytes, from, to - from, StandardCharsets.UTF_8))
        .explain(type);
  }
}

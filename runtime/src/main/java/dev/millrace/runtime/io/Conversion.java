package dev.millrace.runtime.io;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Set;

/**
 * Takes a value of the type that a binary file stores to the type that its table declares. A value
 * fits if its text would, so nothing is rounded or wrapped.
 */
final class Conversion {
  private static final int DIGITS_OF_LONG = 18;

  private final Scan.Target target;
  final ColumnType storedType;
  private final Value stored;
  private final boolean isDirect;
  private final ByteSink text = new ByteSink();

  /** If not zero, the values of one class and scale differ only in range, and this is beyond it. */
  private final long beyond;

  /** Prepares to fill a target from values stored in this type. */
  Conversion(ColumnType storedType, Scan.Target target) {
    this.target = target;
    this.storedType = storedType;
    ColumnType declared = target.type();
    boolean isDecimal = declared.kind() == ColumnType.Kind.DECIMAL;
    boolean isSameClass =
        storedType.newValue().getClass() == target.value().getClass()
            && storedType.scale() == declared.scale();
    boolean isNarrower =
        isDecimal
            ? declared.precision() < storedType.precision()
            : declared.kind() == ColumnType.Kind.INT && storedType.kind() == ColumnType.Kind.LONG;
    isDirect = isSameClass && !isNarrower;
    stored = isDirect ? target.value() : storedType.newValue();
    long limit =
        isDecimal
            ? BigInteger.TEN.pow(Math.min(declared.precision(), DIGITS_OF_LONG)).longValue()
            : Integer.MAX_VALUE;
    beyond = isSameClass ? limit : 0;
  }

  /** Returns a type that holds the values of both. */
  static ColumnType common(ColumnType one, ColumnType other) {
    if (one.equals(other)) {
      return one;
    }
    Set<ColumnType.Kind> kinds = EnumSet.of(one.kind(), other.kind());
    if (kinds.equals(EnumSet.of(ColumnType.Kind.DATE, ColumnType.Kind.TIMESTAMP))) {
      return ColumnType.TIMESTAMP;
    }
    kinds.removeAll(EnumSet.of(ColumnType.Kind.INT, ColumnType.Kind.LONG));
    if (kinds.isEmpty()) {
      return ColumnType.LONG;
    }
    if (kinds.equals(EnumSet.of(ColumnType.Kind.DECIMAL))) {
      return ColumnType.decimal(DecimalValue.MAX_PRECISION, Math.max(one.scale(), other.scale()));
    }
    kinds.removeAll(EnumSet.of(ColumnType.Kind.DECIMAL, ColumnType.Kind.DOUBLE));
    return kinds.isEmpty() ? ColumnType.DOUBLE : ColumnType.STRING;
  }

  /** The value for the reader to fill. */
  Value stored() {
    return stored;
  }

  /**
   * Whether {@link #stored} is the target's own value, so that {@link #apply} has nothing to do.
   */
  boolean isDirect() {
    return isDirect;
  }

  /** Fills the target from {@link #stored}, and returns whether the value fits. */
  boolean apply() {

    Value value = target.value();
    if (stored.isNull()) {
      value.setNull();
      return true;
    }
    if (beyond != 0 && isWithinRange()) {
      value.set(stored);
      return true;
    }
    text.setLength(0);
    stored.format(text);
    int end =
        value instanceof LongValue && !(stored instanceof StringValue)
            ? withoutZeroFraction()
            : text.length();
    return value.parse(text.bytes(), 0, end, target.type());
  }

  private int withoutZeroFraction() {
    int last = text.length() - 1;
    while (last > 0 && text.bytes()[last] == '0') {
      last--;
    }
    return text.bytes()[last] == '.' ? last : text.length();
  }

  private boolean isWithinRange() {
    if (stored instanceof LongValue) {
      return ((LongValue) stored).get() < beyond && ((LongValue) stored).get() > -beyond;
    }
    DecimalValue number = (DecimalValue) stored;
    return !number.isWide() && number.unscaled() < beyond && number.unscaled() > -beyond;
  }

  String column() {
    return target.name();
  }

  /** Says why {@link #apply} gave false. */
  String explain() {
    return "the value "
        + stored
        + " does not fit "
        + target.type()
        + "; declare the column as "
        + storedType
        + ", as the file has it";
  }
}

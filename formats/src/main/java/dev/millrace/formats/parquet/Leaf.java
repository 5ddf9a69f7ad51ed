package dev.millrace.formats.parquet;

import dev.millrace.formats.stored.Stored;
import dev.millrace.runtime.bytes.Words;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.OrdinalValue;
import dev.millrace.runtime.value.Value;
import java.math.BigDecimal;
import java.util.UUID;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DateLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.DecimalLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.Float16LogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.IntLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimeUnit;
import org.apache.parquet.schema.LogicalTypeAnnotation.TimestampLogicalTypeAnnotation;
import org.apache.parquet.schema.LogicalTypeAnnotation.UUIDLogicalTypeAnnotation;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.jspecify.annotations.Nullable;

/**
 * What a primitive Parquet column means. Its values pass as cells: the bits of a number, or for
 * bytes their offset in the high half and their length in the low.
 */
final class Leaf {
  enum Meaning {
    ORDINAL,
    DATE,
    MICROS,
    SCALED,
    DOUBLE,
    TEXT,
    FLOAT,
    UNSIGNED_INT,
    UNSIGNED_LONG,
    TIME,
    TIME_OF_DAY,
    SCALED_BYTES,
    JULIAN_TIME,
    UUID_BYTES,
    HALF_FLOAT
  }

  private static final long JULIAN_DAY_OF_1970 = 2_440_588;
  private static final long NANOS_A_SECOND = 1_000_000_000;

  final Meaning meaning;
  final ColumnType type;

  /** A decimal's scale, or the units of a time in a second. */
  private final long factor;

  private Leaf(Meaning meaning, ColumnType type, long factor) {
    this.meaning = meaning;
    this.type = type;
    this.factor = factor;
  }

  static Leaf of(PrimitiveType stored, @Nullable ColumnType declared) {
    LogicalTypeAnnotation logical = stored.getLogicalTypeAnnotation();
    PrimitiveTypeName physical = stored.getPrimitiveTypeName();
    boolean isInt = physical == PrimitiveTypeName.INT32;
    if (logical instanceof DecimalLogicalTypeAnnotation) {
      DecimalLogicalTypeAnnotation decimal = (DecimalLogicalTypeAnnotation) logical;
      Meaning meaning =
          isInt || physical == PrimitiveTypeName.INT64 ? Meaning.SCALED : Meaning.SCALED_BYTES;
      return new Leaf(
          meaning,
          Stored.decimalType(decimal.getPrecision(), decimal.getScale()),
          decimal.getScale());
    } else if (logical instanceof DateLogicalTypeAnnotation) {
      return new Leaf(Meaning.DATE, ColumnType.DATE, 0);
    } else if (logical instanceof TimestampLogicalTypeAnnotation) {
      TimeUnit unit = ((TimestampLogicalTypeAnnotation) logical).getUnit();
      return unit == TimeUnit.MICROS
          ? new Leaf(Meaning.MICROS, ColumnType.TIMESTAMP, 0)
          : new Leaf(Meaning.TIME, Stored.nanosecondType(declared), perSecond(unit));
    } else if (logical instanceof TimeLogicalTypeAnnotation) {
      return new Leaf(
          Meaning.TIME_OF_DAY,
          ColumnType.STRING,
          perSecond(((TimeLogicalTypeAnnotation) logical).getUnit()));
    } else if (logical instanceof IntLogicalTypeAnnotation
        && !((IntLogicalTypeAnnotation) logical).isSigned()) {
      return isInt
          ? new Leaf(Meaning.UNSIGNED_INT, ColumnType.LONG, 0)
          : new Leaf(Meaning.UNSIGNED_LONG, ColumnType.decimal(20, 0), 0);
    } else if (logical instanceof UUIDLogicalTypeAnnotation) {
      return new Leaf(Meaning.UUID_BYTES, ColumnType.STRING, 0);
    } else if (logical instanceof Float16LogicalTypeAnnotation) {
      return new Leaf(Meaning.HALF_FLOAT, ColumnType.DOUBLE, 0);
    }
    return plain(physical, declared);
  }

  private static Leaf plain(PrimitiveTypeName physical, @Nullable ColumnType declared) {
    switch (physical) {
      case BOOLEAN:
        return new Leaf(Meaning.ORDINAL, ColumnType.BOOLEAN, 0);
      case INT32:
        return new Leaf(Meaning.ORDINAL, ColumnType.INT, 0);
      case INT64:
        return new Leaf(Meaning.ORDINAL, ColumnType.LONG, 0);
      case FLOAT:
        return new Leaf(Meaning.FLOAT, ColumnType.DOUBLE, 0);
      case DOUBLE:
        return new Leaf(Meaning.DOUBLE, ColumnType.DOUBLE, 0);
      case INT96:
        return new Leaf(Meaning.JULIAN_TIME, Stored.nanosecondType(declared), 0);
      default:
        return new Leaf(Meaning.TEXT, ColumnType.STRING, 0);
    }
  }

  private static long perSecond(TimeUnit unit) {
    return unit == TimeUnit.MILLIS ? 1000 : unit == TimeUnit.MICROS ? 1_000_000 : NANOS_A_SECOND;
  }

  static long cell(int offset, int length) {
    return (long) offset << Integer.SIZE | length;
  }

  static int offset(long cell) {
    return (int) (cell >>> Integer.SIZE);
  }

  /** Fills a value from what the library gives for one: a Boolean, a Number or a Binary. */
  boolean setBoxed(Object boxed, Value value) {
    byte[] bytes = boxed instanceof Binary ? ((Binary) boxed).getBytes() : new byte[0];
    long cell;
    if (boxed instanceof Double) {
      cell = Double.doubleToRawLongBits((Double) boxed);
    } else if (boxed instanceof Float) {
      cell = Float.floatToRawIntBits((Float) boxed);
    } else if (boxed instanceof Boolean) {
      cell = (Boolean) boxed ? 1 : 0;
    } else {
      cell = boxed instanceof Number ? ((Number) boxed).longValue() : cell(0, bytes.length);
    }
    return set(cell, bytes, value);
  }

  /** Fills a value of this leaf's type, and returns whether that holds the cell. */
  boolean set(long cell, byte[] bytes, Value value) {
    switch (meaning) {
      case ORDINAL:
        ((OrdinalValue) value).set(cell);
        return true;
      case DATE:
        return Stored.setDate(cell, value);
      case MICROS:
        return Stored.setMicros(cell, value);
      case SCALED:
        ((DecimalValue) value).setUnscaled(cell);
        return true;
      case DOUBLE:
        ((DoubleValue) value).set(Double.longBitsToDouble(cell));
        return true;
      case TEXT:
        return value.parse(bytes, offset(cell), offset(cell) + (int) cell, type);
      default:
        return setRarer(cell, bytes, value);
    }
  }

  private boolean setRarer(long cell, byte[] bytes, Value value) {
    switch (meaning) {
      case TIME:
        return Stored.setTime(cell, factor, value);
      case TIME_OF_DAY:
        return Stored.setTimeOfDay(cell, factor, value);
      case JULIAN_TIME:
        long nanos = Words.little(bytes, offset(cell));
        long day = Words.little(bytes, offset(cell) + Integer.BYTES) >> Integer.SIZE;
        return Stored.setInstant(
            (day - JULIAN_DAY_OF_1970) * 86_400 + Math.floorDiv(nanos, NANOS_A_SECOND),
            Math.floorMod(nanos, NANOS_A_SECOND),
            value);
      case FLOAT:
        ((DoubleValue) value).set(Float.intBitsToFloat((int) cell));
        break;
      case UNSIGNED_INT:
        ((LongValue) value).set(Integer.toUnsignedLong((int) cell));
        break;
      case UNSIGNED_LONG:
        ((DecimalValue) value).setUnscaled(cell);
        if (cell < 0) {
          value.setObject(new BigDecimal(Long.toUnsignedString(cell)));
        }
        break;
      case SCALED_BYTES:
        Stored.setDecimal(bytes, offset(cell), (int) cell, (int) factor, value);
        break;
      case UUID_BYTES:
        value.setObject(
            new UUID(Words.big(bytes, offset(cell)), Words.big(bytes, offset(cell) + Long.BYTES))
                .toString());
        break;
      default:
        ((DoubleValue) value)
            .set(half((bytes[offset(cell)] & 0xFF) | (bytes[offset(cell) + 1] << Byte.SIZE)));
    }
    return true;
  }

  /** IEEE 754's binary16: a sign, five bits of exponent and ten of fraction. */
  private static double half(int bits) {
    int exponent = bits >> 10 & 0x1F;
    int fraction = bits & 0x3FF;
    double magnitude =
        exponent == 0
            ? Math.scalb((double) fraction, -24)
            : Math.scalb(1024.0 + fraction, exponent - 25);
    if (exponent == 0x1F) {
      magnitude = fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
    }
    return bits < 0 ? -magnitude : magnitude;
  }
}

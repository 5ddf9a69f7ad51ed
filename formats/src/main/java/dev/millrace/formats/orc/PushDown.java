package dev.millrace.formats.orc;

import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.value.ColumnType;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.io.sarg.PredicateLeaf;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgumentFactory;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.jspecify.annotations.Nullable;

/** States bounds to ORC, which skips the stripes and row groups outside them. */
final class PushDown {
  /** ORC's statistics of earlier days may be in another calendar. */
  private static final int FIRST_SAFE_YEAR = 1900;

  private final SearchArgument.Builder all =
      SearchArgumentFactory.newBuilder(new Configuration(false)).startAnd();
  private boolean isEmpty = true;

  /** Adds the bounds of a target that is stored in the field with this name and type. */
  void add(Bounds bounds, Scan.Target target, String field, ColumnType stored) {
    boolean isPlainName =
        field.chars().allMatch(unit -> Character.isLetterOrDigit(unit) || unit == '_')
            && !field.isEmpty()
            && !Character.isDigit(field.charAt(0));
    if (!isPlainName
        || target.type().equals(ColumnType.DOUBLE)
        || (target.type().equals(ColumnType.STRING) && !stored.equals(ColumnType.STRING))) {
      return;
    }
    for (Object low : bounds.lows(target.name())) {
      Object literal = literal(low, stored, -1);
      if (literal != null) {
        all.startNot().lessThan(field, typeOf(literal), literal).end();
        isEmpty = false;
      }
    }
    for (Object high : bounds.highs(target.name())) {
      Object literal = literal(high, stored, 1);
      if (literal != null) {
        all.lessThanEquals(field, typeOf(literal), literal);
        isEmpty = false;
      }
    }
  }

  @Nullable SearchArgument build() {
    return isEmpty ? null : all.end().build();
  }

  /** Returns null unless ORC orders the limit among this type's values as we do. */
  private static @Nullable Object literal(Object limit, ColumnType stored, int outwards) {
    switch (stored.kind()) {
      case INT:
      case LONG:
        return limit instanceof Long ? limit : null;
      case DECIMAL:
        return limit instanceof Long || limit instanceof BigDecimal
            ? new HiveDecimalWritable(HiveDecimal.create(limit.toString()))
            : null;
      case STRING:
        return limit instanceof String
                && limit.toString().chars().allMatch(unit -> unit < Character.MIN_SURROGATE)
            ? limit
            : null;
      case DATE:
        return limit instanceof LocalDate && isSafe(((LocalDate) limit).getYear())
            ? Date.valueOf(((LocalDate) limit).plusDays(outwards))
            : null;
      case TIMESTAMP: // A day's margin covers the zones of the writer and of this machine.
        return limit instanceof LocalDateTime && isSafe(((LocalDateTime) limit).getYear())
            ? Timestamp.from(((LocalDateTime) limit).plusDays(outwards).toInstant(ZoneOffset.UTC))
            : null;
      default:
        return null;
    }
  }

  private static boolean isSafe(int year) {
    return year >= FIRST_SAFE_YEAR && year <= 9999;
  }

  private static PredicateLeaf.Type typeOf(Object literal) {
    return Arrays.stream(PredicateLeaf.Type.values())
        .filter(type -> type.getValueClass().isInstance(literal))
        .findFirst()
        .orElseThrow();
  }
}

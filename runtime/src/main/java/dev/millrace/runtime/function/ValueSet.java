package dev.millrace.runtime.function;

import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The constants of an {@code in} list. It is immutable, so tasks may share it. */
public final class ValueSet {
  private static final int LONGEST_SCAN = 4;

  private final Value[] members;
  private final @Nullable Value[] table;
  private final boolean hasNull;

  private ValueSet(Value[] members, boolean hasNull) {
    this.members = members;
    this.hasNull = hasNull;
    table = new Value[4 * Integer.highestOneBit(Math.max(1, members.length))];
    for (Value member : members) {
      table[slotOf(member)] = member;
    }
  }

  /** Returns the set of the values that these texts spell. */
  public static ValueSet of(ColumnType type, String... texts) {
    Value[] members = new Value[texts.length];
    for (int index = 0; index < texts.length; index++) {
      members[index] = type.valueOf(texts[index]);
    }
    return new ValueSet(members, false);
  }

  /** As {@link #of}, for a list too long for one call: a separator stands between the texts. */
  public static ValueSet split(ColumnType type, String separator, String texts) {
    return of(type, Pattern.compile(separator, Pattern.LITERAL).split(texts, -1));
  }

  /** Returns this set with a null in it, which makes every other answer null rather than false. */
  public ValueSet withNull() {
    return new ValueSet(members, true);
  }

  /** Whether {@code value in (...)} is true. */
  public boolean contains(Value value) {
    if (value.isNull()) {
      return false;
    }
    if (members.length > LONGEST_SCAN) {
      return table[slotOf(value)] != null;
    }
    for (Value member : members) {
      if (value.eq(member)) {
        return true;
      }
    }
    return false;
  }

  /** Whether {@code value in (...)} is false. */
  public boolean excludes(Value value) {
    return !hasNull && !value.isNull() && !contains(value);
  }

  /** {@code value in (...)}. */
  public BooleanValue test(Value value) {
    BooleanValue result = BooleanValue.of(contains(value));
    if (result.isFalse() && (hasNull || value.isNull())) {
      result.setNull();
    }
    return result;
  }

  /** The slot that holds the value, or else the free one where it belongs. */
  private int slotOf(Value value) {
    int mask = table.length - 1;
    for (int slot = (int) value.fingerprint() & mask; ; slot = (slot + 1) & mask) {
      Value member = table[slot];
      if (member == null || value.eq(member)) {
        return slot;
      }
    }
  }
}

package dev.millrace.runtime.fold;

import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.DoubleValue;
import dev.millrace.runtime.value.OrdinalValue;
import dev.millrace.runtime.value.Value;

/** One column's place in each group's words: a word for how the value is held, then the value. */
final class Cell {
  static final int WORDS = 2;

  private static final long UNSET = 0;
  private static final long NULL = 1;
  private static final long IN_WORD = 2;
  private static final long IN_HOLDER = 3;

  final int column;
  private final ColumnType type;
  private final int offset;
  private final Value scratch;

  Cell(int column, ColumnType type, int offset) {
    this.column = column;
    this.type = type;
    this.offset = offset;
    scratch = type.newValue();
  }

  boolean isSet(States states, int base) {
    return states.words[base + offset] != UNSET;
  }

  boolean isInWord(States states, int base) {
    return states.words[base + offset] == IN_WORD;
  }

  /** The value's word, which is zero while the cell is unset. */
  long word(States states, int base) {
    return states.words[base + offset + 1];
  }

  void setWord(States states, int base, long word) {
    states.words[base + offset] = IN_WORD;
    states.words[base + offset + 1] = word;
  }

  void store(States states, int base, Value value) {
    if (value.isNull()) {
      states.words[base + offset] = NULL;
    } else if (value instanceof OrdinalValue) {
      setWord(states, base, ((OrdinalValue) value).get());
    } else if (value instanceof DecimalValue && !((DecimalValue) value).isWide()) {
      setWord(states, base, ((DecimalValue) value).unscaled());
    } else if (value instanceof DoubleValue) {
      setWord(states, base, Double.doubleToRawLongBits(((DoubleValue) value).get()));
    } else {
      states.words[base + offset] = IN_HOLDER;
      states.hold(base + offset, value, type);
    }
  }

  void load(States states, int base, Value target) {
    long held = states.words[base + offset];
    if (held == IN_HOLDER) {
      target.copy(states.holder(base + offset));
    } else if (held != IN_WORD) {
      target.setNull();
    } else if (target instanceof OrdinalValue) {
      ((OrdinalValue) target).set(word(states, base));
    } else if (target instanceof DecimalValue) {
      ((DecimalValue) target).setUnscaled(word(states, base));
    } else {
      ((DoubleValue) target).set(Double.longBitsToDouble(word(states, base)));
    }
  }

  /** Returns the cell's value in a holder that the next call overwrites. */
  Value get(States states, int base) {
    load(states, base, scratch);
    return scratch;
  }

  /** Orders a value against the cell's. Neither may be null. */
  int compare(Value value, States states, int base) {
    if (states.words[base + offset] == IN_HOLDER) {
      return value.compare(states.holder(base + offset));
    }
    if (value instanceof OrdinalValue) {
      return Long.compare(((OrdinalValue) value).get(), word(states, base));
    }
    if (value instanceof DecimalValue && !((DecimalValue) value).isWide()) {
      return Long.compare(((DecimalValue) value).unscaled(), word(states, base));
    }
    return value.compare(get(states, base));
  }
}

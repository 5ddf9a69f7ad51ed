package dev.millrace.runtime.fold;

import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The folded values of many groups: words, and holders for the values that no word can take. */
final class States {
  private static final int HOLDER_BYTES = 96;

  long[] words = new long[0];
  private @Nullable Value[] holders = new Value[0];
  private long holderBytes;

  /** The holder of the cell at this word, which must have been given one. */
  Value holder(int word) {
    return Objects.requireNonNull(holders[word / Cell.WORDS]);
  }

  /** Copies a value into the holder of the cell at this word. */
  void hold(int word, Value value, ColumnType type) {
    int index = word / Cell.WORDS;
    if (index >= holders.length) {
      holders = Arrays.copyOf(holders, words.length / Cell.WORDS);
    }
    Value holder = holders[index];
    if (holder == null) {
      holder = type.newValue();
      holders[index] = holder;
      holderBytes += HOLDER_BYTES;
    }
    // A string's holder never shrinks, so the cell's spare word remembers its longest text.
    if (value instanceof StringValue && ((StringValue) value).length() > words[word + 1]) {
      holderBytes += ((StringValue) value).length() - words[word + 1];
      words[word + 1] = ((StringValue) value).length();
    }
    holder.copy(value);
  }

  long holderBytes() {
    return holderBytes;
  }

  void dropHolders() {
    Arrays.fill(holders, null);
    holderBytes = 0;
  }
}

package dev.millrace.runtime.io.text;

import dev.millrace.runtime.io.Inference;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the type that holds every text seen in a column without losing anything. */
public final class TypeGuess {

  private static final int DIGITS_OF_LONG = 18;

  /** Digits left free in a narrow decimal, for larger values than the sample has. */
  private static final int HEADROOM = 3;

  private static final int MOST_HINTS = 20;

  private final Spelling spelling;
  private final byte[] nullText;
  private final Numeral numeral = new Numeral();
  private final List<ColumnType> candidates =
      new ArrayList<>(
          List.of(
              ColumnType.BOOLEAN,
              ColumnType.DATE,
              ColumnType.TIMESTAMP,
              ColumnType.LONG,
              ColumnType.DOUBLE));
  private final List<Value> scratch = new ArrayList<>();
  private boolean mayBeDecimal = true;
  private boolean sawValue;
  private boolean sawEmptyString;
  private boolean sawInexact;
  private boolean sawDigit;
  private int wholeDigits;
  private int scale;
  private int hintsLeft = MOST_HINTS;
  private @Nullable String hint;

  /** Starts on a column. */
  public TypeGuess(Spelling spelling) {
    this.spelling = spelling;
    this.nullText = spelling.nullText();
    candidates.forEach(type -> scratch.add(type.newValue()));
  }

  /** Takes a field's text, without its quotes. */
  public void add(byte[] bytes, int paddedFrom, int paddedTo) {
    if (candidates.isEmpty() && !mayBeDecimal && hintsLeft == 0) {
      return;
    }
    int from = Spaces.skip(bytes, paddedFrom, paddedTo);
    int to = Spaces.skipBack(bytes, from, paddedTo);
    if (from == to || Arrays.equals(bytes, from, to, nullText, 0, nullText.length)) {
      return;
    }
    sawValue = true;
    boolean isNumber = numeral.read(bytes, from, to, spelling.decimalMark());
    sawDigit |= isNumber;
    sawInexact |= !isNumber || numeral.hasExponent;
    mayBeDecimal &= !sawInexact;
    wholeDigits = Math.max(wholeDigits, numeral.wholeDigits);
    scale = Math.max(scale, numeral.scale);
    boolean fitsAny = isNumber;
    for (int index = candidates.size() - 1; index >= 0; index--) {
      if (holds(index, isNumber, bytes, from, to)) {
        fitsAny = true;
      } else {
        candidates.remove(index);
        scratch.remove(index);
      }
    }
    if (!fitsAny && hintsLeft > 0) {
      hint =
          new Misfit(spelling, new String(bytes, from, to - from, StandardCharsets.UTF_8))
              .hintForInference();
      hintsLeft = hint == null ? 0 : hintsLeft - 1;
    }
  }

  private boolean holds(int candidate, boolean isNumber, byte[] bytes, int from, int to) {
    ColumnType type = candidates.get(candidate);
    if (type.kind() == ColumnType.Kind.LONG && !isNumber) {
      return false;
    }
    return spelling.parse(bytes, from, to, type, scratch.get(candidate))
        && (type.kind() != ColumnType.Kind.DOUBLE
            || (isNumber ? numeral.fitsDouble() : bytes[to - 1] > '9'));
  }

  /** Takes {@code ""}, which only a string tells from a null. */
  public void addEmptyString() {
    sawEmptyString = true;
  }

  /** Whether anything but nulls has been seen. */
  public boolean hasValue() {
    return sawValue;
  }

  /** Takes a value that only a string can hold. */
  public void addString() {
    sawValue = true;
    candidates.clear();
    mayBeDecimal = false;
    hintsLeft = 0;
    hint = null;
  }

  /** The type of what has been seen; a string if nothing has. */
  public ColumnType type() {
    return sawEmptyString ? ColumnType.STRING : typeOfValues();
  }

  private ColumnType typeOfValues() {
    ColumnType first = candidates.isEmpty() || !sawValue ? ColumnType.STRING : candidates.get(0);
    boolean isLoose = first.equals(ColumnType.DOUBLE) || first.equals(ColumnType.STRING);
    if (isLoose && mayBeDecimal && scale > 0 && wholeDigits + scale <= DecimalValue.MAX_PRECISION) {
      return ColumnType.decimal(
          wholeDigits + scale + HEADROOM <= DIGITS_OF_LONG
              ? DIGITS_OF_LONG
              : DecimalValue.MAX_PRECISION,
          scale);
    }
    return first.equals(ColumnType.DOUBLE) && !sawDigit ? ColumnType.STRING : first;
  }

  /** Returns the column, and warns if it is a string that looks meant as something else. */
  public Column toColumn(String name, Inference request) {
    ColumnType type = type();
    if (!type.equals(typeOfValues())) {
      hint = "it holds \"\"; declare the column as " + typeOfValues() + " to read that as null";
    }
    if (hint != null && type.equals(ColumnType.STRING)) {
      request.warn(
          "table "
              + request.source().name()
              + ": column "
              + name
              + " is read as a string, and so sorts as text: "
              + hint);
    }
    return new Column(name, type);
  }
}

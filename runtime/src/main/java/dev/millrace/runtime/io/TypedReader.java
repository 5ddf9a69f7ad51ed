package dev.millrace.runtime.io;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The part of a binary format's reader that checks values against their declared types. */
public abstract class TypedReader implements SliceReader {
  /** What is being read. */
  protected final Scan scan;

  private final Map<Scan.Target, Conversion> bound = new HashMap<>();
  private Conversion[] eager = new Conversion[0];
  private Conversion[] deferred = eager;
  private @Nullable Slice slice;

  /** Creates a reader, on no slice yet. */
  protected TypedReader(Scan scan) {
    this.scan = scan;
  }

  /** Opens a slice, and calls {@link #bind} for each of the scan's targets. */
  protected abstract void start(Slice slice) throws IOException;

  /** The number of the current row in its file, from 1. It is asked only about bad rows. */
  protected abstract long rowNumber() throws IOException;

  @Override
  public final void open(Slice next) throws IOException {
    slice = next;
    start(next);
    eager = conversions(false);
    deferred = conversions(true);
  }

  private Conversion[] conversions(boolean ofDeferred) {
    List<Conversion> needed = new ArrayList<>();
    for (Scan.Target target : scan.targets()) {
      Conversion conversion = Objects.requireNonNull(bound.get(target));
      if (!conversion.isDirect() && target.isDeferred() == ofDeferred) {
        needed.add(conversion);
      }
    }
    return needed.toArray(new Conversion[0]);
  }

  /** The slice being read. */
  protected final Slice slice() {
    return Objects.requireNonNull(slice);
  }

  /** Returns the position of a target among a file's columns, or fails with the names it has. */
  protected final int find(Scan.Target target, List<String> names) {
    int found = names.indexOf(target.name());
    for (int index = 0; index < names.size() && found < 0; index++) {
      found = names.get(index).equalsIgnoreCase(target.name()) ? index : -1;
    }
    if (found < 0) {
      throw new MillraceException(
          slice().file()
              + ": there is no column "
              + target.name()
              + "; the file has "
              + String.join(", ", names));
    }
    return found;
  }

  /** Returns the value to fill for a target that the file stores in this type. */
  protected final Value bind(Scan.Target target, ColumnType stored) {
    Conversion conversion = bound.get(target);
    if (conversion == null || !conversion.storedType.equals(stored)) {
      conversion = new Conversion(stored, target);
      bound.put(target, conversion);
    }
    return conversion.stored();
  }

  /** Passes the filled values on to the targets, and returns false if the row is to be skipped. */
  protected final boolean convert() {
    return apply(eager);
  }

  /** Passes on the deferred values. A reader that defers them fills them first. */
  @Override
  public void decodeRest() {
    apply(deferred);
  }

  private boolean apply(Conversion[] conversions) {
    for (Conversion conversion : conversions) {
      if (!conversion.apply()) {
        scan.rejectMisfit(slice(), () -> badRow(conversion.column(), conversion.explain()));
        return false;
      }
    }
    return true;
  }

  /** Deals with a value that no type holds; it returns if the row is to be skipped. */
  protected final void reject(String column, String reason) {
    scan.reject(slice(), () -> badRow(column, reason));
  }

  private BadRow badRow(String column, String reason) {
    try {
      return new BadRow(slice().file(), rowNumber(), column, reason, null);
    } catch (IOException e) {
      throw new MillraceException(slice().file() + ": column " + column + ": " + reason, e);
    }
  }
}

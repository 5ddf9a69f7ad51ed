package dev.millrace.runtime.io.text;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.BadRow;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Retry;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.SliceReader;
import dev.millrace.runtime.value.ColumnType;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The part of a text format's reader that finds a slice's rows, and the lines of bad ones. */
public abstract class TextReader implements SliceReader {
  /** The current row. */
  protected final RowScanner rows;

  /** What is being read. */
  protected final Scan scan;

  private @Nullable Preamble preamble;
  private @Nullable Slice slice;
  private long start;
  private long linesBeforeStart;
  private boolean endIsGuessed;

  /** Creates a reader, on no slice yet. */
  protected TextReader(Scan scan) {
    this.scan = scan;
    this.rows = TextFile.newScanner(scan.conf());
  }

  /** Reads a file's opening. It is not asked about a file that starts as the last one did. */
  protected abstract Preamble preambleOf(DataFile file, byte[] opening) throws IOException;

  @Override
  public final void open(Slice next) throws IOException {
    slice = next;
    linesBeforeStart = -1;
    endIsGuessed = false;
    TextFile text = text();
    if (next.start() == 0 && next.end() == next.file().length()) {
      openFromStart(text, text.open());
    } else if (!TextFile.isPlain(scan.source().layout(), next.file())) {
      openFromStart(text, text.openSample(next.end()));
    } else {
      openRange(text, next);
    }
  }

  private void openFromStart(TextFile text, InputStream in) throws IOException {
    rows.open(in, Long.MAX_VALUE);
    Preamble found = preamble;
    if (found == null || found.signature == null || !rows.startsWith(found.signature)) {
      byte[] content = rows.content();
      found = preambleOf(text.file, content != null ? content : text.opening());
    }
    preamble = found;
    start = found.length;
    rows.start(found.syntax, start);
  }

  private void openRange(TextFile text, Slice range) throws IOException {
    Preamble found = preamble;
    if (found == null || found.signature == null || !text.startsWith(found.signature)) {
      found = preambleOf(text.file, text.opening());
    }
    preamble = found;
    Boundaries boundaries = new Boundaries(text, found);
    start = boundaries.resolve(range.start(), range.kind());
    long end = boundaries.resolve(range.end(), range.kind());
    if (end < start && !range.isSample()) {
      throw misguessed();
    }
    endIsGuessed = range.kind() == Slice.Kind.CUT && end < range.file().length();
    rows.open(text.openPlain(start), Math.max(0, end - start)).start(found.syntax, 0);
  }

  /** Checks how the rows ended, and returns false for {@link #next} to pass on. */
  protected final boolean finish() throws IOException {
    if (rows.ending() == RowScanner.Ending.COMPLETE || slice().isSample()) {
      return false;
    }
    if (endIsGuessed && rows.ending() == RowScanner.Ending.INSIDE_QUOTES) {
      throw misguessed();
    }
    throw text().unendingRow(rows, start, syntax());
  }

  private MillraceException misguessed() {
    return new MillraceException(slice().file() + ": " + Retry.WITH_EXACT_SPLITS.words());
  }

  /** Deals with a row that is bad as a whole; it returns if the row is to be skipped. */
  protected final void reject(Supplier<String> reason) {
    scan.reject(slice(), () -> badRow(null, reason.get()));
  }

  /** Deals with a text that a field's parser refused; it returns if the row is to be skipped. */
  protected final void reject(FieldParser field, byte[] bytes, int from, int to) {
    field.target().value().setNull();
    Supplier<BadRow> row = () -> badRow(field.target().name(), field.explain(bytes, from, to));
    if (field.target().type().kind() == ColumnType.Kind.STRING) {
      scan.reject(slice(), row);
    } else {
      scan.rejectMisfit(slice(), row);
    }
  }

  /** Deals with something that inference would have provided for, had it seen it. */
  protected final void rejectUnforeseen(String reason) {
    scan.rejectMisfit(slice(), () -> badRow(null, reason));
  }

  private BadRow badRow(@Nullable String column, String reason) {
    if (linesBeforeStart < 0) {
      try {
        linesBeforeStart = text().linesBefore(start, syntax());
      } catch (IOException e) {
        throw new MillraceException(slice().file() + ": " + reason, e);
      }
    }
    return new BadRow(
        slice().file(), linesBeforeStart + rows.linesBefore() + 1, column, reason, rows.text());
  }

  private Slice slice() {
    return Objects.requireNonNull(slice);
  }

  private Syntax syntax() {
    return Objects.requireNonNull(preamble).syntax;
  }

  private TextFile text() {
    return new TextFile(scan.conf(), scan.source().layout(), slice().file());
  }

  @Override
  public final void close() throws IOException {
    rows.close();
  }
}

package dev.millrace.runtime.io.csv;

import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Scan;
import dev.millrace.runtime.io.text.FieldParser;
import dev.millrace.runtime.io.text.Misfit;
import dev.millrace.runtime.io.text.Preamble;
import dev.millrace.runtime.io.text.Spelling;
import dev.millrace.runtime.io.text.TextReader;
import dev.millrace.runtime.value.StringValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads delimited rows, parsing only the fields that are asked for, and only when they are. */
final class CsvReader extends TextReader {
  /** A wanted column and its place in the current file. */
  private static final class Wanted {
    final FieldParser parser;
    final Field field;
    int position;

    Wanted(FieldParser parser, Field field) {
      this.parser = parser;
      this.field = field;
    }
  }

  private final Dialect dialect;
  private final Wanted[] eager;
  private final Wanted[] deferred;
  private final int quote;
  private final boolean isForSpreadsheet;
  private @Nullable Header header;
  private int fields;
  private boolean isRestDecoded;

  CsvReader(Dialect dialect, Scan scan) {
    super(scan);
    this.dialect = dialect;
    quote = dialect.quote;
    isForSpreadsheet = dialect.isForSpreadsheet;
    Spelling spelling = dialect.newSpelling();
    List<Wanted> now = new ArrayList<>();
    List<Wanted> later = new ArrayList<>();
    for (Scan.Target target : scan.targets()) {
      FieldParser parser = new FieldParser(target, spelling, scan.source().isInferred());
      (target.isDeferred() ? later : now).add(new Wanted(parser, new Field(dialect)));
    }
    eager = now.toArray(new Wanted[0]);
    deferred = later.toArray(new Wanted[0]);
  }

  @Override
  protected Preamble preambleOf(DataFile file, byte[] opening) throws IOException {
    Header found = Header.find(dialect, scan.source(), new Opening(dialect, file, opening));
    for (Wanted[] columns : List.of(eager, deferred)) {
      for (Wanted column : columns) {
        column.position = found.positionOf(column.parser.target().name());
      }
    }
    header = found;
    fields = found.fields;
    return found.preamble;
  }

  @Override
  public boolean next() throws IOException {
    while (rows.next()) {
      if (((rows.fields() == fields && !rows.isMalformed()) || admitsOddRow()) && decode(eager)) {
        isRestDecoded = false;
        return true;
      }
    }
    return finish();
  }

  @Override
  public void decodeRest() {
    if (!isRestDecoded) {
      isRestDecoded = true;
      decode(deferred);
    }
  }

  private boolean decode(Wanted[] columns) {
    byte[] bytes = rows.bytes();
    boolean isAscii = rows.isAscii();
    for (Wanted column : columns) {
      int from = rows.from(column.position);
      boolean isPlain = bytes[from] != quote && !isForSpreadsheet;
      if (!(isPlain
          ? column.parser.parse(bytes, from, rows.to(column.position), isAscii)
          : decodeQuoted(column))) {
        Field field = column.field.read(rows, column.position);
        reject(column.parser, field.bytes, field.from, field.to);
        return false;
      }
    }
    return true;
  }

  private boolean decodeQuoted(Wanted column) {
    Field field = column.field.read(rows, column.position);
    if (field.from == field.to
        && scan.source().isInferred()
        && !(column.parser.target().value() instanceof StringValue)
        && field.isEmptyString(rows)) {
      return false;
    }
    return field.isQuoted
        ? column.parser.parseQuoted(field.bytes, field.from, field.to, rows.isAscii())
        : column.parser.parse(field.bytes, field.from, field.to, rows.isAscii());
  }

  private boolean admitsOddRow() {
    if (Objects.requireNonNull(header).fits(rows)) {
      return true;
    }
    if (!rows.isBlank()) {
      reject(this::describeOddRow);
    }
    return false;
  }

  private String describeOddRow() {
    String row = Misfit.show(rows.text());
    if (rows.isMalformed()) {
      return "text follows a closing quote in "
          + row
          + "; a quote inside quotes must be doubled, and if quotes are plain text in this file, use "
          + dialect.format
          + "(quote: \"\")";
    }
    return "the row has "
        + rows.fields()
        + (rows.fields() == 1 ? " field" : " fields")
        + " where "
        + (dialect.hasHeader ? "the header has " : "the table has ")
        + fields
        + ": "
        + row
        + "; "
        + (rows.fields() > fields
            ? "put quotes around values that hold the separator"
            : "complete it")
        + ", or set such rows aside with --rejects";
  }
}

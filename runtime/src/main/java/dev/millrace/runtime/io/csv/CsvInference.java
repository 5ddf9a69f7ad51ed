package dev.millrace.runtime.io.csv;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Inference;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.text.Misfit;
import dev.millrace.runtime.io.text.RowScanner;
import dev.millrace.runtime.io.text.Spelling;
import dev.millrace.runtime.io.text.TextFile;
import dev.millrace.runtime.io.text.TypeGuess;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Finds the columns of delimited files: names from the first file, types from the rows. */
final class CsvInference {
  private static final int ROWS_FOR_EMPTY_COLUMNS = 500_000;

  private final Dialect dialect;
  private final Inference request;
  private final Spelling spelling;

  CsvInference(Dialect dialect, Inference request) {
    this.dialect = dialect;
    this.request = request;
    this.spelling = dialect.newSpelling();
  }

  List<Column> columns() throws IOException {
    List<Column> named = new ArrayList<>();
    List<TypeGuess> guesses = new ArrayList<>();
    for (DataFile file : request.files()) {
      TextFile text = new TextFile(request.conf(), dialect.layout, file);
      Opening opening = new Opening(dialect, file, text.opening());
      if (opening.isBlank()) {
        continue;
      }
      if (named.isEmpty()) {
        for (String name : names(opening)) {
          named.add(new Column(name, ColumnType.STRING));
          guesses.add(new TypeGuess(spelling));
        }
      }
      Source source =
          new Source(request.source().name(), file.path(), Layout.UNSTATED, named).inferred();
      observe(text, Header.find(dialect, source, opening), named, guesses);
    }
    if (named.isEmpty()) {
      throw new MillraceException(
          request.files().get(0)
              + " is blank, so the columns of table "
              + request.source().name()
              + " are unknown; declare them");
    }
    List<Column> columns = new ArrayList<>();
    for (int index = 0; index < named.size(); index++) {
      columns.add(guesses.get(index).toColumn(named.get(index).name(), request));
    }
    return columns;
  }

  private List<String> names(Opening opening) throws IOException {
    String otherKind = opening.otherKind();
    if (otherKind != null) {
      throw new MillraceException(opening.file + ": " + otherKind);
    }
    HeaderGuess guess = HeaderGuess.of(dialect, opening);
    if (!dialect.hasHeader) {
      List<String> names = new ArrayList<>();
      guess.header.cells.forEach(unused -> names.add(Header.positionalName(names.size())));
      return names;
    }
    String place = opening.file + ":" + guess.header.number + ": ";
    if (!opening.isText(guess.header)) {
      throw new MillraceException(place + opening.encodingHint());
    }
    String taken = place + "taking " + Misfit.show(guess.header.text) + " as the header";
    if (guess.header.cells.stream().anyMatch(this::isValue)) {
      request.warn(taken + "; if it is data, use " + dialect.format + "(header: false)");
    } else if (guess.titles > 0) {
      request.warn(taken + ", and skipping the rows above it");
    }
    return Header.names(guess.header, true);
  }

  private boolean isValue(String cell) {
    if (cell.isEmpty() || Character.isLetter(cell.charAt(0))) {
      return false;
    }
    byte[] bytes = cell.getBytes(StandardCharsets.UTF_8);
    TypeGuess guess = new TypeGuess(spelling);
    guess.add(bytes, 0, bytes.length);
    return !guess.type().equals(ColumnType.STRING);
  }

  private void observe(TextFile text, Header header, List<Column> named, List<TypeGuess> guesses)
      throws IOException {
    List<Integer> positions = new ArrayList<>();
    named.forEach(column -> positions.add(header.positionOf(column.name())));
    TypeGuess[] byPosition = new TypeGuess[header.fields];
    for (int index = 0; index < positions.size(); index++) {
      byPosition[positions.get(index)] = guesses.get(index);
    }
    try (RowScanner rows = text.rows(header.preamble)) {
      if (observe(rows, header, request.rowsPerFile(), positions, byPosition)) {
        // A string fits any later value, so a column that is empty so far would never be corrected.
        positions.removeIf(position -> byPosition[position].hasValue());
        observe(
            rows, header, positions.isEmpty() ? 0 : ROWS_FOR_EMPTY_COLUMNS, positions, byPosition);
      }
    }
  }

  /** Returns whether rows are left. It passes over bad ones, which the reader reports. */
  private boolean observe(
      RowScanner rows, Header header, long count, List<Integer> positions, TypeGuess[] guesses)
      throws IOException {
    Field field = new Field(dialect);
    for (long left = count; left > 0; left--) {
      if (!rows.next()) {
        return false;
      }
      for (int index = 0; index < positions.size() && header.fits(rows); index++) {
        int position = positions.get(index);
        if (field.read(rows, position).isEmptyString(rows)) {
          guesses[position].addEmptyString();
        } else {
          guesses[position].add(field.bytes, field.from, field.to);
        }
      }
    }
    return true;
  }
}

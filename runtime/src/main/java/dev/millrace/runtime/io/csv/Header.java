package dev.millrace.runtime.io.csv;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.text.Misfit;
import dev.millrace.runtime.io.text.Preamble;
import dev.millrace.runtime.io.text.RowScanner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Where one file has the declared columns. */
final class Header {
  final Preamble preamble;
  final int fields;
  private final Opening.@Nullable Line line;
  private final Map<String, Integer> positions = new HashMap<>();

  private Header(Preamble preamble, List<String> names, Opening.@Nullable Line line) {
    this.line = line;
    this.preamble = preamble;
    this.fields = names.size();
    for (int position = 0; position < names.size(); position++) {
      positions.put(key(names.get(position)), position);
    }
  }

  /** Finds the first opening row that names every column, or else goes by position. */
  static Header find(Dialect dialect, Source source, Opening opening) throws IOException {
    List<String> declared = new ArrayList<>();
    source.layout().storedColumns(source.columns()).forEach(column -> declared.add(column.name()));
    String otherKind = opening.otherKind();
    if (otherKind != null) {
      throw new MillraceException(opening.file + ": " + otherKind);
    }
    if (!dialect.hasHeader) {
      return new Header(
          opening.withoutHeader(separatorFor(declared.size(), dialect, opening), declared.size()),
          declared,
          null);
    }
    Header best = null;
    long bestLine = Long.MAX_VALUE;
    int rowsLeft = Opening.HEADER_ROWS;
    Predicate<Opening.Line> namesAll =
        line -> missing(declared, names(line, source.isInferred())).isEmpty();
    for (String separator : dialect.separators) {
      List<Opening.Line> lines = opening.lines(separator, rowsLeft, namesAll);
      Opening.Line line = lines.isEmpty() ? null : lines.get(lines.size() - 1);
      if (line != null
          && namesAll.test(line)
          && (best == null
              || line.number < bestLine
              || (line.number == bestLine && line.cells.size() > best.fields))) {
        List<String> names = names(line, source.isInferred());
        requireOnce(declared, names, opening.file + ":" + line.number);
        best = new Header(opening.after(line, separator), names, line);
        bestLine = line.number;
        rowsLeft = lines.size();
      }
    }
    if (best == null && opening.isBlank()) {
      return new Header(opening.allSkipped(), declared, null);
    }
    if (best == null) {
      throw new MillraceException(describeAbsence(dialect, declared, opening));
    }
    return best;
  }

  /** Whether the current row is well formed and has the right number of fields. */
  boolean fits(RowScanner rows) {
    boolean hasTrailingSeparator =
        line == null && rows.fields() == fields + 1 && rows.from(fields) == rows.to(fields);
    return (rows.fields() == fields || hasTrailingSeparator) && !rows.isMalformed();
  }

  /** The separator and a space, if the header has that between all its names. */
  Optional<String> paddedSeparator() {
    String separator = preamble.separator();
    boolean isPadded =
        line != null
            && fields > 1
            && line.text.contains(separator + " ")
            && !line.text.replace(separator + " ", "").contains(separator);
    return isPadded ? Optional.of(separator + " ") : Optional.empty();
  }

  int positionOf(String column) {
    return Objects.requireNonNull(positions.get(key(column)));
  }

  private static String key(String name) {
    return name.strip().toLowerCase(Locale.ROOT);
  }

  /** A row's cells as column names. Where they are inferred, each gets a name of its own. */
  static List<String> names(Opening.Line line, boolean inferred) {
    if (!inferred) {
      return line.cells;
    }
    List<String> names = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (String cell : line.cells) {
      String wanted = cell.isEmpty() ? positionalName(names.size()) : cell;
      String name = wanted;
      for (int copy = 2; !taken.add(key(name)); copy++) {
        name = wanted + "_" + copy;
      }
      names.add(name);
    }
    return names;
  }

  static String positionalName(int position) {
    return "column" + (position + 1);
  }

  private static List<String> missing(List<String> declared, List<String> names) {
    Set<String> keys = new HashSet<>();
    names.forEach(name -> keys.add(key(name)));
    List<String> missing = new ArrayList<>(declared);
    missing.removeIf(name -> keys.contains(key(name)));
    return missing;
  }

  private static void requireOnce(List<String> declared, List<String> names, String place) {
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (!seen.add(key(name)) && missing(List.of(name), declared).isEmpty()) {
        throw new MillraceException(
            place + ": the header has two columns named " + name + "; rename one of them");
      }
    }
  }

  private static String separatorFor(int fields, Dialect dialect, Opening opening)
      throws IOException {
    String best = dialect.separators.get(0);
    long most = 0;
    for (String separator :
        dialect.separators.size() == 1 || fields == 1 ? List.<String>of() : dialect.separators) {
      long fitting = 0;
      for (Opening.Line line : opening.lines(separator, Opening.HEADER_ROWS, unused -> false)) {
        int count = line.cells.size();
        fitting +=
            count == fields || (count == fields + 1 && line.cells.get(fields).isEmpty()) ? 1 : 0;
      }
      if (fitting > most) {
        most = fitting;
        best = separator;
      }
    }
    return best;
  }

  private static String describeAbsence(Dialect dialect, List<String> declared, Opening opening)
      throws IOException {
    Opening.Line closest = null;
    for (String separator : dialect.separators) {
      for (Opening.Line line : opening.lines(separator, Opening.HEADER_ROWS, unused -> false)) {
        if (closest == null
            || missing(declared, line.cells).size() < missing(declared, closest.cells).size()) {
          closest = line;
        }
      }
    }
    String start =
        opening.file
            + ": none of the first "
            + Opening.HEADER_ROWS
            + " rows is a header that names "
            + String.join(", ", declared)
            + ". ";
    String advice = "If the file has no header, read it with " + dialect.format + "(header: false)";
    if (closest == null) {
      return start + "A quote in the first row is never closed. " + advice;
    }
    List<String> missing = missing(declared, closest.cells);
    String found =
        "Line "
            + closest.number
            + " is "
            + Misfit.show(closest.text)
            + (missing.size() < declared.size()
                ? ", which lacks " + String.join(", ", missing)
                : "")
            + ". ";
    String other =
        opening.isText(closest)
            ? "if it has another separator, state that, as in "
                + dialect.format
                + "(separator: \":\")"
            : "but " + opening.encodingHint();
    return start + found + advice + "; " + other;
  }
}

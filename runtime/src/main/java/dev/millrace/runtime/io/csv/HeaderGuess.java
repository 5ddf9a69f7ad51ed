package dev.millrace.runtime.io.csv;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.text.Misfit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The header of a file whose columns are not declared: the first row as wide as those below it. */
final class HeaderGuess {
  private static final int ROWS = 100;

  final String separator;
  final Opening.Line header;

  /** The number of rows above the header. */
  final int titles;

  private final boolean nextAgrees;
  private final int below;
  private final int disagreeing;

  private HeaderGuess(String separator, List<Opening.Line> lines, int titles) {
    this.separator = separator;
    this.header = lines.get(titles);
    this.titles = titles;
    List<Opening.Line> rest = lines.subList(titles + 1, lines.size());
    below = rest.size();
    nextAgrees = rest.isEmpty() || agrees(rest.get(0));
    int count = 0;
    for (Opening.Line line : rest) {
      count += agrees(line) ? 0 : 1;
    }
    disagreeing = count;
  }

  private boolean agrees(Opening.Line line) {
    return line.cells.size() == header.cells.size();
  }

  static HeaderGuess of(Dialect dialect, Opening opening) throws IOException {
    List<HeaderGuess> guesses = new ArrayList<>();
    for (String separator : dialect.separators) {
      List<Opening.Line> lines = opening.lines(separator, ROWS, unused -> false);
      int titles = titles(lines, usualWidth(lines), dialect.hasHeader);
      HeaderGuess guess = titles < 0 ? null : new HeaderGuess(separator, lines, titles);
      if (guess != null && guess.isPlausible()) {
        guesses.add(guess);
      }
    }
    if (guesses.isEmpty()) {
      List<Opening.Line> lines = opening.lines(dialect.separators.get(0), 1, unused -> true);
      if (lines.isEmpty()) {
        throw new MillraceException(opening.file + ": a quote in the first row is never closed");
      }
      return new HeaderGuess(dialect.separators.get(0), lines, 0);
    }
    guesses.sort(HeaderGuess::compare);
    if (guesses.size() > 1 && compare(guesses.get(0), guesses.get(1)) == 0) {
      String one = Misfit.show(guesses.get(0).separator);
      throw new MillraceException(
          opening.file
              + ": the separator is ambiguous, as both "
              + one
              + " and "
              + Misfit.show(guesses.get(1).separator)
              + " divide the rows evenly; state it, as in "
              + dialect.format
              + "(separator: "
              + one
              + ")");
    }
    return guesses.get(0);
  }

  /** Decimal commas divide every row but the header evenly, so the earlier header wins. */
  private static int compare(HeaderGuess one, HeaderGuess other) {
    if (one.nextAgrees != other.nextAgrees) {
      return one.nextAgrees ? -1 : 1;
    }
    return one.titles != other.titles
        ? one.titles - other.titles
        : one.disagreeing - other.disagreeing;
  }

  /** A few rows with a comma, in a file of one column, do not make those above them titles. */
  private boolean isPlausible() {
    return titles == 0 || (disagreeing * 5 <= below && below > 0);
  }

  /** The commonest number of fields above one; of equally common ones, the first. */
  private static int usualWidth(List<Opening.Line> lines) {
    Map<Integer, Integer> counts = new LinkedHashMap<>();
    lines.forEach(line -> counts.merge(line.cells.size(), 1, Integer::sum));
    counts.remove(1);
    return counts.isEmpty()
        ? 0
        : Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  private static int titles(List<Opening.Line> lines, int width, boolean hasHeader) {
    int first = -1;
    for (int index = 0;
        index < Math.min(lines.size(), hasHeader ? Opening.HEADER_ROWS : 1);
        index++) {
      List<String> cells = lines.get(index).cells;
      if (cells.size() == width) {
        if (!isPaddedTitle(cells)) {
          return index;
        }
        first = first < 0 ? index : first;
      }
    }
    return first;
  }

  /** A spreadsheet pads a title with separators to the width of the table. */
  private static boolean isPaddedTitle(List<String> cells) {
    return cells.get(cells.size() - 1).isEmpty()
        && 2 * Collections.frequency(cells, "") >= cells.size();
  }
}

package dev.millrace.cli.show;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Writes rows in columns. The first rows decide the widths, and the rest stream through. */
final class AlignedTable {
  private static final int MEASURED_ROWS = 1000;
  private static final int WIDEST_PADDED = 60;

  private final Appendable out;
  private final List<Boolean> numeric;
  private final List<List<String>> waiting = new ArrayList<>();
  private final int[] widths;
  private boolean measured;

  /** Starts a table. Columns marked as numeric are aligned to the right. */
  AlignedTable(Appendable out, List<String> titles, List<Boolean> numeric) throws IOException {
    this.out = out;
    this.numeric = numeric;
    widths = new int[titles.size()];
    add(titles);
  }

  void add(List<String> values) throws IOException {
    List<String> cells = values.stream().map(Terminal::oneLine).toList();
    if (measured) {
      write(cells);
      return;
    }
    for (int column = 0; column < widths.length; column++) {
      widths[column] =
          Math.max(widths[column], Math.min(WIDEST_PADDED, Terminal.width(cells.get(column))));
    }
    waiting.add(cells);
    if (waiting.size() > MEASURED_ROWS) {
      finish();
    }
  }

  /** Writes the rows that are still held back. */
  void finish() throws IOException {
    if (!measured) {
      measured = true;
      waiting.add(1, Arrays.stream(widths).mapToObj("-"::repeat).toList());
      for (List<String> cells : waiting) {
        write(cells);
      }
      waiting.clear();
    }
  }

  private void write(List<String> cells) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < widths.length; column++) {
      String cell = cells.get(column);
      String padding = " ".repeat(Math.max(0, widths[column] - Terminal.width(cell)));
      line.append(column == 0 ? "" : "  ")
          .append(numeric.get(column) ? padding + cell : cell + padding);
    }
    out.append(line.toString().stripTrailing()).append('\n');
  }
}

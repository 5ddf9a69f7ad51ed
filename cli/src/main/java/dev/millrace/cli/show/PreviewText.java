package dev.millrace.cli.show;

import dev.millrace.launcher.preview.Preview;
import dev.millrace.launcher.preview.StageRows;
import dev.millrace.runtime.job.metrics.Counts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out a preview: a table for each stage, between words on what the sample can tell. */
public final class PreviewText {
  private static final int LINE_CELLS = 100;
  private static final int LONGEST_VALUE = 32;

  private final StringBuilder text = new StringBuilder();
  private final boolean wide;

  private PreviewText(boolean wide) {
    this.wide = wide;
  }

  /** Returns the text. Unless it is {@code wide}, each table is cut to fit a terminal. */
  public static String of(Preview preview, boolean wide) throws IOException {
    PreviewText page = new PreviewText(wide);
    page.line("This is a sample, which favours rows that later filters keep.");
    page.line("Counts, sums and ranks may differ in a full run.");
    preview.sharesRead().forEach(page::describeShare);
    for (StageRows stage : preview.stages()) {
      page.describe(stage);
    }
    if (!preview.partlySearched().isEmpty()) {
      page.line("");
      page.line(
          "A row that has no match here may have one in the unread part of "
              + String.join(" or ", preview.partlySearched())
              + ". A higher --seconds reads more.");
    } else if (preview.hasEmptyStage() && !preview.sharesRead().isEmpty()) {
      page.line("");
      page.line("An empty stage may fill from a larger sample. A higher --seconds reads more.");
    }
    return page.text.toString();
  }

  private void describeShare(String table, double share) {
    String amount = share < 0.01 ? "under 1%" : "about " + Math.round(100 * share) + "%";
    line("Read " + amount + " of " + table + ", in scattered slices.");
  }

  private void describe(StageRows stage) throws IOException {
    line("");
    line("line " + stage.stage().line() + ": " + shortened(stage.stage().text(), 2 * LINE_CELLS));
    List<Integer> shown = columnsToShow(stage);
    AlignedTable table =
        new AlignedTable(
            text,
            shown.stream().map(column -> stage.columns().get(column).name()).toList(),
            shown.stream()
                .map(column -> ResultPrinter.isNumber(stage.columns().get(column).type()))
                .toList());
    for (List<@Nullable String> row : stage.rows()) {
      table.add(shown.stream().map(column -> cell(row, column)).toList());
    }
    table.finish();
    if (stage.rows().isEmpty()) {
      line("(no row of the sample gets here)");
    }
    int hidden = stage.columns().size() - shown.size();
    if (hidden > 0) {
      line("(" + Counts.of(hidden, "more column") + " with --wide)");
    }
  }

  /** The columns that the stage names have first claim on the line. */
  private List<Integer> columnsToShow(StageRows stage) {
    String written = stage.stage().text().toLowerCase(Locale.ROOT);
    List<Integer> byClaim =
        IntStream.range(0, stage.columns().size())
            .boxed()
            .sorted(
                Comparator.comparing(
                    column ->
                        !written.contains(
                            stage.columns().get(column).name().toLowerCase(Locale.ROOT))))
            .toList();
    List<Integer> shown = new ArrayList<>();
    int cells = 0;
    for (int column : byClaim) {
      cells += widthOf(stage, column);
      if (!wide && cells > LINE_CELLS && !shown.isEmpty()) {
        break;
      }
      shown.add(column);
      cells += 2;
    }
    Collections.sort(shown);
    return shown;
  }

  private int widthOf(StageRows stage, int column) {
    return Stream.concat(
            Stream.of(stage.columns().get(column).name()),
            stage.rows().stream().map(row -> cell(row, column)))
        .mapToInt(value -> Terminal.width(Terminal.oneLine(value)))
        .reduce(0, Math::max);
  }

  private String cell(List<@Nullable String> row, int column) {
    String value = row.get(column);
    return value == null ? ResultPrinter.NULL : shortened(value, LONGEST_VALUE);
  }

  private String shortened(String value, int longest) {
    return wide || value.codePointCount(0, value.length()) <= longest
        ? value
        : value.substring(0, value.offsetByCodePoints(0, longest - 1)) + "…";
  }

  private void line(String content) {
    text.append(Terminal.oneLine(content)).append('\n');
  }
}

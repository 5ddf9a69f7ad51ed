package dev.millrace.cli.report;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.p;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.RowReader;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.Rejects;
import dev.millrace.runtime.io.read.Splits;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.io.read.TableReader;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.job.Failures;
import dev.millrace.runtime.job.RunSettings;
import dev.millrace.runtime.job.metrics.Counts;
import dev.millrace.runtime.row.Row;
import j2html.tags.DomContent;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Shows the first of the rows that a run set aside in a folder. */
record RejectsSection(Path folder, Configuration given) {
  private static final int ROWS_SHOWN = 20;

  DomContent draw(long count) {
    if (count == 0) {
      return p("No row was rejected.").withClass("card");
    }
    String summary =
        Counts.of(count, "row")
            + " set aside in "
            + FileAccess.display(folder)
            + (count > ROWS_SHOWN ? ". These are the first " + ROWS_SHOWN + "." : ".");
    return div(p(summary), firstRows()).withClass("card");
  }

  private DomContent firstRows() {
    Configuration conf = new RunSettings(given, List.of(folder)).conf();
    Source source = new Source("rejects", folder, Layout.UNSTATED, Rejects.COLUMNS);
    Row row = Row.withColumns(Rejects.COLUMNS);
    List<DomContent> rows = new ArrayList<>();
    try {
      TableSplit all = Splits.whole(0, source, TableFiles.list(conf, source));
      try (RowReader reader = new TableReader(conf, all, row, new Bounds())) {
        while (rows.size() < ROWS_SHOWN && reader.next()) {
          rows.add(tr(each(row.toList(), value -> td(Objects.toString(value, "")))));
        }
      }
    } catch (IOException | MillraceException e) {
      return p("They cannot be shown: " + Failures.explain(e).getMessage());
    }
    return table(
        thead(tr(each(Rejects.COLUMNS, column -> th(column.name())))), tbody(each(rows.stream())));
  }
}

package dev.millrace.cli.report;

import static j2html.TagCreator.code;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h4;
import static j2html.TagCreator.hr;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import dev.millrace.runtime.job.metrics.Counts;
import dev.millrace.runtime.job.metrics.JobMetrics;
import dev.millrace.runtime.job.metrics.SkewDiagnosis;
import dev.millrace.runtime.skew.HotKey;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;

/** A chart of the rows that each reducer of a job received, and the keys behind any peak. */
record ReducerLoads(JobMetrics job) {
  private static final int MOST_LABELLED = 6;

  DomContent draw() {
    List<Long> loads = job.reducerRows();
    if (loads.size() == 1) {
      return each(h4("Reducer load"), p("One reducer got " + Counts.of(loads.get(0), "row") + "."));
    }
    LongSummaryStatistics range = loads.stream().mapToLong(Long::longValue).summaryStatistics();
    String summary =
        String.format(
            Locale.ROOT,
            "%d reducers got from %,d to %,d rows. The dashed line is the mean.",
            loads.size(),
            range.getMin(),
            range.getMax());
    return each(
        h4("Reducer load"),
        div(
                each(IntStream.range(0, loads.size()).mapToObj(index -> bar(index, range))),
                hr().withStyle(
                        "bottom:" + Figures.percent(range.getAverage(), (double) range.getMax())))
            .withClass("loads"),
        p(summary).withClass("quiet"),
        iff(!job.hotKeys().isEmpty(), hotKeys()));
  }

  private DomContent bar(int reducer, LongSummaryStatistics range) {
    long rows = job.reducerRows().get(reducer);
    boolean heldUp = rows == range.getMax() && SkewDiagnosis.isUneven(job.reducerRows());
    return div(iff(range.getCount() <= MOST_LABELLED, span(Figures.count(rows))))
        .withClass(heldUp ? "load peak" : "load")
        .withTitle("reducer " + reducer + ": " + Counts.of(rows, "row"))
        .withStyle("height:" + Figures.percent((double) rows, (double) range.getMax()));
  }

  private DomContent hotKeys() {
    return table(
            thead(
                tr(
                    th("hot key"),
                    th("share of rows").withClass("number"),
                    th("reducers").withClass("number"))),
            tbody(each(job.hotKeys(), ReducerLoads::hotKey)))
        .withClass("hot-keys");
  }

  private static DomContent hotKey(HotKey key) {
    return tr(
        td(code(key.key())),
        td(Figures.percent(key.share(), 1)).withClass("number"),
        td(Figures.count(key.reducers())).withClass("number"));
  }
}

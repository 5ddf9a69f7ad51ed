package dev.millrace.cli.report;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.i;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import j2html.tags.DomContent;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a bar for each job against the time of the whole run. */
record Timeline(List<ShownJob> jobs, long millis) {
  private static final int TICKS = 4;

  DomContent draw() {
    long firstJob =
        jobs.stream()
            .flatMap(job -> job.attempt().stream())
            .mapToLong(RunLog.Attempt::begun)
            .min()
            .orElse(millis);
    return div(
            row(span("plan and compile"), bar("before", 0, firstJob), Figures.duration(firstJob)),
            each(jobs, this::row),
            div(span(), div(each(ticks())).withClass("axis"), span()).withClass("lane"),
            p("The faint start of a bar is the driver's: it builds broadcast tables and samples keys.")
                .withClass("quiet"))
        .withClass("card");
  }

  private DomContent row(ShownJob job) {
    DomContent bars =
        job.attempt()
            .map(
                attempt ->
                    each(
                        bar("setup", attempt.begun(), attempt.submitted()),
                        bar(
                            job.state(),
                            attempt.submitted(),
                            attempt.metrics().isPresent() ? attempt.ended() : millis)))
            .orElse(text(""));
    return row(a(job.title()).withHref("#" + job.anchor()), bars, job.ending());
  }

  private static DomContent row(DomContent name, DomContent bars, String time) {
    return div(name, div(bars).withClass("track"), span(time).withClass("number"))
        .withClass("lane");
  }

  private DomContent bar(String kind, long from, long to) {
    return i().withClasses("bar", kind)
        .withTitle(Figures.duration(to - from))
        .withStyle("left:" + share(from) + ";width:" + share(to - from));
  }

  private String share(long time) {
    return Figures.percent((double) time, (double) millis);
  }

  private Stream<DomContent> ticks() {
    return IntStream.rangeClosed(0, TICKS)
        .mapToObj(
            tick ->
                span(tick == 0 ? "0" : Figures.duration(millis * tick / TICKS))
                    .withStyle("left:" + Figures.percent(tick, TICKS)));
  }
}

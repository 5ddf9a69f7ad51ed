package dev.millrace.cli.report;

import static j2html.TagCreator.body;
import static j2html.TagCreator.dd;
import static j2html.TagCreator.div;
import static j2html.TagCreator.dl;
import static j2html.TagCreator.document;
import static j2html.TagCreator.dt;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.head;
import static j2html.TagCreator.header;
import static j2html.TagCreator.html;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.section;
import static j2html.TagCreator.span;
import static j2html.TagCreator.style;
import static j2html.TagCreator.text;
import static j2html.TagCreator.title;

import com.google.common.io.Resources;
import dev.millrace.planner.explain.Phrases;
import dev.millrace.runtime.job.metrics.InputMetrics;
import dev.millrace.runtime.job.metrics.JobMetrics;
import dev.millrace.runtime.job.metrics.RunMetrics;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The whole report: one page without scripts, which loads nothing. */
final class Page {
  private static final String LOADS_NOTHING = "default-src 'none'; style-src 'unsafe-inline'";

  private final ObservedSource source;
  private final RunLog log;
  private final Outcome outcome;
  private final List<ShownJob> jobs;
  private final long millis;

  Page(ObservedSource source, RunLog log, Outcome outcome) {
    this.source = source;
    this.log = log;
    this.outcome = outcome;
    millis = log.now();
    jobs = ShownJob.all(source.jobs(), log);
  }

  String render() {
    return document(
        html(
                head(
                    meta().withCharset("utf-8"),
                    meta().attr("http-equiv", "Content-Security-Policy").withContent(LOADS_NOTHING),
                    meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                    title(source.name() + " – Millrace run"),
                    style(rawHtml(styleSheet()))),
                body(main(heading(), each(sections().stream()))))
            .withLang("en"));
  }

  private static String styleSheet() {
    try {
      return Resources.toString(
          Resources.getResource(Page.class, "report.css"), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private DomContent heading() {
    String state = outcome instanceof Outcome.Done ? "done" : "failed";
    return header(
        p("Millrace run").withClass("quiet"),
        h1(text(source.name() + " "), span(state).withClasses("badge", state)));
  }

  private List<DomContent> sections() {
    List<DomContent> sections = new ArrayList<>();
    if (outcome instanceof Outcome.Done done) {
      sections.add(totals(done.metrics()));
    } else if (outcome instanceof Outcome.Failed failed) {
      sections.add(pre(failed.message()).withId("failure"));
    }
    log.notices().forEach(notice -> sections.add(pre(notice).withClass("notice")));
    if (!jobs.isEmpty()) {
      Estimates estimates = new Estimates(source.statistics(), jobs);
      sections.add(titled("graph", "Job graph", new GraphPicture(jobs).draw()));
      sections.add(titled("timeline", "Timeline", new Timeline(jobs, millis).draw()));
      sections.add(titled("jobs", "Jobs", each(jobs, job -> new JobCard(job, estimates).draw())));
    }
    if (outcome instanceof Outcome.Done done && done.rejects().isPresent()) {
      DomContent rows = done.rejects().get().draw(done.metrics().rejectedRows());
      sections.add(titled("rejects", "Rejected rows", rows));
    }
    DomContent code = Listings.sideBySide(source.pipeline().text(), source.javaFiles());
    sections.add(titled("code", "Pipeline and generated code", code));
    return sections;
  }

  private static DomContent titled(String id, String title, DomContent content) {
    return section(h2(title), content).withId(id);
  }

  private DomContent totals(RunMetrics run) {
    long read = run.inputs().stream().mapToLong(InputMetrics::rows).sum();
    long shuffled = run.jobs().stream().mapToLong(JobMetrics::shuffleRows).sum();
    long bytes = run.jobs().stream().mapToLong(JobMetrics::shuffleBytes).sum();
    return dl(
            total("time, with compiling", Figures.duration(millis)),
            total("jobs", Figures.count(run.jobs().size())),
            total("rows read", Figures.count(read)),
            total("rows shuffled", Figures.count(shuffled)),
            total("shuffle size", Phrases.bytes((double) bytes)),
            total("rows rejected", Figures.count(run.rejectedRows())))
        .withId("totals");
  }

  private static DomContent total(String name, String figure) {
    return div(dt(name), dd(figure)).withClass("card");
  }
}

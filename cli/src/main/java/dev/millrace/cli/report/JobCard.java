package dev.millrace.cli.report;

import static j2html.TagCreator.article;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.h4;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.p;
import static j2html.TagCreator.small;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;

import dev.millrace.planner.graph.Decision;
import dev.millrace.runtime.job.metrics.Counts;
import dev.millrace.runtime.job.metrics.JobMetrics;
import j2html.tags.DomContent;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** All about one job: its steps and their rows, its reducers, and the planner's reasons. */
record JobCard(ShownJob job, Estimates estimates) {
  DomContent draw() {
    Optional<JobMetrics> shuffled = job.metrics().filter(done -> !done.reducerRows().isEmpty());
    List<String> joins = job.metrics().map(JobMetrics::joins).orElse(List.of());
    List<Decision> decisions = job.plan().decisions();
    return article(
            h3(
                text(job.title() + " "),
                span(job.ending()).withClasses("badge", job.state()),
                each(joins.stream().distinct().map(strategy -> joinBadge(strategy, joins)))),
            iff(job.standIn(), reason -> p(reason).withClass("quiet")),
            div(
                    new StepTable(job, estimates).draw(),
                    div(
                        each(shuffled.stream().map(done -> new ReducerLoads(done).draw())),
                        iff(!decisions.isEmpty(), h4("Why this plan")),
                        each(decisions, JobCard::reason)))
                .withClass("halves"))
        .withId(job.anchor())
        .withClass("card");
  }

  private static DomContent joinBadge(String strategy, List<String> joins) {
    return span(Counts.of(Collections.frequency(joins, strategy), strategy + " join"))
        .withClass("badge");
  }

  private static DomContent reason(Decision decision) {
    return p(
            text(decision.reason() + " "),
            Listings.linkTo(decision.origin().line()),
            each(decision.figures(), figure -> small(figure)))
        .withClass("reason");
  }
}

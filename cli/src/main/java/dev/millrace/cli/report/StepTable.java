package dev.millrace.cli.report;

import static j2html.TagCreator.b;
import static j2html.TagCreator.each;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.li;
import static j2html.TagCreator.mark;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;
import static j2html.TagCreator.ul;

import dev.millrace.planner.explain.JobOutline;
import dev.millrace.planner.explain.Phrases;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.MapTask;
import dev.millrace.planner.graph.ReduceTask;
import dev.millrace.planner.graph.Step;
import dev.millrace.runtime.job.metrics.JobMetrics;
import j2html.tags.DomContent;
import j2html.tags.Tag;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** A job's steps, with the estimated rows beside the actual ones wherever they are counted. */
final class StepTable {
  /** An estimate that is off by this factor is marked, unless both numbers are small. */
  private static final int FAR_OFF = 10;

  private static final int ROWS_THAT_MATTER = 1000;

  private final ShownJob job;
  private final JobOutline outline;
  private final Estimates estimates;
  private final List<DomContent> rows = new ArrayList<>();

  StepTable(ShownJob job, Estimates estimates) {
    this.job = job;
    this.outline = JobOutline.of(job.plan());
    this.estimates = estimates;
  }

  DomContent draw() {
    addReads();
    outline.shuffle().ifPresent(this::addShuffle);
    addWrites();
    return table(
            thead(tr(th("step"), number(th("estimated rows")), number(th("actual rows")))),
            tbody(each(rows.stream())))
        .withClass("steps");
  }

  private static DomContent number(Tag<?> cell) {
    return cell.withClass("number");
  }

  /** The outline has a read for each branch of a mapper, but rows are counted once. */
  private void addReads() {
    Iterator<JobOutline.Read> reads = outline.reads().iterator();
    List<MapTask> mappers = job.plan().allMappers();
    for (int index = 0; index < mappers.size(); index++) {
      MapTask mapper = mappers.get(index);
      List<JobOutline.Read> branches =
          mapper.branches().stream().map(unused -> reads.next()).toList();
      String step = branches.get(0).purpose() + " " + Phrases.of(mapper.source());
      if (job.leftOut(index)) {
        add(step, ul(li("left out, as it would not have paid")), td(), Optional.empty());
      } else {
        add(
            step,
            each(branches, branch -> items(branch.steps())),
            plain(estimates.rowsOf(mapper.source())),
            job.rowsRead(index));
      }
    }
  }

  private void addShuffle(JobOutline.Shuffle shuffle) {
    boolean estimated = shuffle.sides().stream().allMatch(side -> side.estimate().isPresent());
    double most =
        shuffle.sides().stream()
            .flatMap(side -> side.estimate().stream())
            .mapToDouble(ReduceTask.Traffic::rows)
            .sum();
    String size =
        job.metrics()
            .map(done -> " (" + Phrases.bytes((double) done.shuffleBytes()) + ")")
            .orElse("");
    add(
        "shuffle " + shuffle.routing() + size,
        ul(each(shuffle.sides(), side -> li(side.key()))),
        td(estimated ? (shrinksRows() ? "up to " : "") + Figures.count(Math.round(most)) : "")
            .withClass("number"),
        job.metrics().map(JobMetrics::shuffleRows));
    add("reduce", items(shuffle.steps()), td(), Optional.empty());
  }

  /** Whether mappers fold or cut their rows, which the estimate does not allow for. */
  private boolean shrinksRows() {
    return job.plan().mappers().stream()
        .flatMap(mapper -> mapper.branches().stream())
        .flatMap(branch -> branch.steps().stream())
        .anyMatch(step -> step instanceof Step.Combine || step instanceof Step.Cut);
  }

  private void addWrites() {
    List<Job.Product> products = job.plan().products();
    for (int index = 0; index < products.size(); index++) {
      Job.Product product = products.get(index);
      Optional<Long> estimate = estimates.rowsOf(product.dataset());
      Optional<Long> actual = job.rowsWritten(index);
      boolean farOff =
          estimate.isPresent() && actual.isPresent() && areFarApart(estimate.get(), actual.get());
      add(
          "write " + Phrases.of(product.dataset()),
          text(""),
          farOff
              ? td(mark(Figures.count(estimate.get())).withTitle("far from the actual count"))
                  .withClass("number")
              : plain(estimate),
          actual);
    }
  }

  private static boolean areFarApart(long one, long other) {
    return Math.max(one, other) >= Math.max(ROWS_THAT_MATTER, FAR_OFF * Math.min(one, other));
  }

  private void add(String step, DomContent details, DomContent estimate, Optional<Long> actual) {
    rows.add(tr(td(b(step), details), estimate, plain(actual)));
  }

  private static DomContent plain(Optional<Long> count) {
    return td(count.map(Figures::count).orElse("")).withClass("number");
  }

  private static DomContent items(List<JobOutline.Item> items) {
    return items.isEmpty()
        ? text("")
        : ul(
            each(
                items,
                item ->
                    li(
                        text(item.text() + " "),
                        iff(item.line() > 0, Listings.linkTo(item.line())),
                        items(item.parts()))));
  }
}

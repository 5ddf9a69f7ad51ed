package dev.millrace.cli.report;

import static j2html.TagCreator.a;
import static j2html.TagCreator.b;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.iff;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.small;
import static j2html.TagCreator.tag;

import com.google.errorprone.annotations.FormatMethod;
import dev.millrace.planner.graph.Dataset;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.MapTask;
import dev.millrace.runtime.job.metrics.Counts;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import j2html.tags.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws the jobs from top to bottom, each between the tables that it reads and the outputs that it
 * writes. Rows for a job further down than the next pass at the side, so no line crosses a box.
 */
final class GraphPicture {
  private record Column(int left, int width) {
    int right() {
      return left + width;
    }
  }

  private record Place(int jobNumber, int middle, Optional<Long> rows) {}

  private static final Column TABLES = new Column(0, 250);
  private static final Column JOBS = new Column(340, 400);
  private static final Column OUTPUTS = new Column(880, 220);
  private static final int JOB_HEIGHT = 60;
  private static final int DATA_HEIGHT = 44;
  private static final int DATA_PITCH = 52;
  private static final int GAP = 40;

  private final List<ShownJob> jobs;
  private final List<DomContent> lines = new ArrayList<>();
  private final List<DomContent> boxes = new ArrayList<>();
  private final Map<Dataset, Place> written = new HashMap<>();
  private final Set<Integer> reachedFromAbove = new HashSet<>();
  private int height;
  private boolean hasSideTables;

  GraphPicture(List<ShownJob> jobs) {
    this.jobs = jobs;
  }

  DomContent draw() {
    jobs.forEach(this::addRow);
    ContainerTag<?> picture = tag("svg");
    picture.attr("viewBox", "0 0 " + OUTPUTS.right() + " " + (height - GAP));
    picture.with(arrowhead(), each(lines.stream()), each(boxes.stream()));
    DomContent legend =
        p("Dashed lines are broadcast tables and Bloom filters.").withClass("quiet");
    return div(picture, iff(hasSideTables, legend)).withClass("card");
  }

  private void addRow(ShownJob job) {
    List<MapTask> mappers = job.plan().allMappers();
    List<Job.Product> products = job.plan().products();
    int tables = count(mappersThatRan(job).stream().map(index -> mappers.get(index).source()));
    int outputs = count(products.stream().map(Job.Product::dataset));
    int rowHeight = Math.max(JOB_HEIGHT, DATA_PITCH * Math.max(tables, outputs));
    int middle = height + rowHeight / 2;
    addReads(job, middle, middle - DATA_PITCH * (tables - 1) / 2);
    addWrites(job, middle, middle - DATA_PITCH * (outputs - 1) / 2);
    Tag<?> label =
        a(b(job.title()), small(job.ending() + " · " + job.reducers()))
            .withHref("#" + job.anchor())
            .withTitle(job.title())
            .withClasses("node", "job", job.state());
    addBox(JOBS, middle, JOB_HEIGHT, label);
    height += rowHeight + GAP;
  }

  private static List<Integer> mappersThatRan(ShownJob job) {
    return IntStream.range(0, job.plan().allMappers().size())
        .filter(index -> !job.leftOut(index))
        .boxed()
        .toList();
  }

  private static int count(Stream<Dataset> datasets) {
    return (int) datasets.filter(data -> !(data instanceof Dataset.Intermediate)).count();
  }

  private void addReads(ShownJob job, int middle, int firstTable) {
    List<MapTask> mappers = job.plan().allMappers();
    int level = firstTable;
    for (int index : mappersThatRan(job)) {
      Dataset dataset = mappers.get(index).source();
      boolean isSideTable = index < job.plan().sideTables().size();
      hasSideTables |= isSideTable;
      String style = isSideTable ? "edge shipped" : "edge";
      Place writer = written.get(dataset);
      if (writer == null) {
        addData("table", TABLES, level, dataset, job.rowsRead(index));
        addLine(style, across(TABLES.right(), level, JOBS.left(), middle));
        level += DATA_PITCH;
      } else {
        addPassage(style, writer, job.number(), middle);
      }
    }
  }

  private void addWrites(ShownJob job, int middle, int firstOutput) {
    List<Job.Product> products = job.plan().products();
    int level = firstOutput;
    for (int index = 0; index < products.size(); index++) {
      Dataset dataset = products.get(index).dataset();
      if (dataset instanceof Dataset.Intermediate) {
        written.put(dataset, new Place(job.number(), middle, job.rowsWritten(index)));
      } else {
        addData("output", OUTPUTS, level, dataset, job.rowsWritten(index));
        addLine("edge", across(JOBS.right(), middle, OUTPUTS.left(), level));
        level += DATA_PITCH;
      }
    }
  }

  private void addPassage(String style, Place writer, int reader, int middle) {
    int distance = reader - writer.jobNumber();
    int labelLeft;
    if (distance == 1 && reachedFromAbove.add(reader)) {
      int centre = JOBS.left() + JOBS.width() / 2;
      int from = writer.middle() + JOB_HEIGHT / 2;
      addLine(style, path("M %d %d V %d", centre, from, middle - JOB_HEIGHT / 2));
      labelLeft = centre;
    } else {
      int reach = Math.min(160, 24 * distance);
      int edge = JOBS.right();
      int from = writer.middle() + JOB_HEIGHT / 4;
      int to = middle - JOB_HEIGHT / 4;
      addLine(
          style,
          path(
              "M %d %d C %d %d %d %d %d %d",
              edge, from, edge + reach, from, edge + reach, to, edge, to));
      labelLeft = edge + reach * 3 / 4;
    }
    ContainerTag<?> label = tag("text");
    label.attr("x", labelLeft + 8);
    label.attr("y", (writer.middle() + middle) / 2 + 4);
    label.withText(rows(writer.rows()));
    lines.add(label);
  }

  private static String across(int fromX, int fromY, int toX, int toY) {
    int halfway = (fromX + toX) / 2;
    return path(
        "M %d %d C %d %d %d %d %d %d", fromX, fromY, halfway, fromY, halfway, toY, toX, toY);
  }

  @FormatMethod
  private static String path(String pattern, Object... coordinates) {
    return String.format(Locale.ROOT, pattern, coordinates);
  }

  private void addLine(String style, String path) {
    lines.add(tag("path").withClass(style).attr("d", path));
  }

  private void addData(String kind, Column column, int middle, Dataset data, Optional<Long> rows) {
    Tag<?> label =
        div(b(data.name()), small(rows(rows))).withTitle(data.name()).withClasses("node", kind);
    addBox(column, middle, DATA_HEIGHT, label);
  }

  private static String rows(Optional<Long> count) {
    return count.map(rows -> Counts.of(rows, "row")).orElse("");
  }

  /** The box is HTML, since only that can shorten a name to fit. */
  private void addBox(Column column, int middle, int boxHeight, DomContent content) {
    boxes.add(
        tag("foreignObject")
            .with(content)
            .attr("x", column.left())
            .attr("y", middle - boxHeight / 2)
            .attr("width", column.width())
            .attr("height", boxHeight));
  }

  private static DomContent arrowhead() {
    return rawHtml(
        "<marker id='arrow' viewBox='0 0 8 8' refX='8' refY='4' markerWidth='6' markerHeight='6'"
            + " orient='auto'><path d='M0 0 8 4 0 8z'/></marker>");
  }
}

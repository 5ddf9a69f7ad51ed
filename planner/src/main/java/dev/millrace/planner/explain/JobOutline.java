package dev.millrace.planner.explain;

import dev.millrace.planner.graph.Action;
import dev.millrace.planner.graph.Dataset;
import dev.millrace.planner.graph.Decision;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.MapTask;
import dev.millrace.planner.graph.ReduceTask;
import dev.millrace.planner.graph.SideTable;
import dev.millrace.planner.graph.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One job in words and figures, from which each form of explanation is rendered.
 *
 * @param reads what its mappers and its driver read
 * @param replacedWhen when its alternative runs instead; empty if it has none
 */
public record JobOutline(
    String name,
    List<Read> reads,
    Optional<Shuffle> shuffle,
    List<Job.Product> writes,
    List<Decision> decisions,
    String replacedWhen,
    List<JobOutline> otherwise) {
  /** A phrase about a line of the pipeline, or about none if that is zero, with those below it. */
  public record Item(String text, int line, List<Item> parts) {}

  /**
   * One use of a dataset.
   *
   * @param purpose {@code map}, {@code broadcast} or {@code Bloom filter of}
   */
  public record Read(String purpose, Dataset dataset, List<String> columns, List<Item> steps) {}

  /** One class of shuffled rows: its composite key, and its expected size. */
  public record Side(String key, Optional<ReduceTask.Traffic> estimate) {}

  /** The shuffle, and what the reducer does for each group. */
  public record Shuffle(String routing, List<Side> sides, List<Item> steps) {}

  /** Describes a job and its alternatives. */
  public static JobOutline of(Job job) {
    List<Read> reads = new ArrayList<>();
    job.sideTables()
        .forEach(
            table ->
                reads.addAll(
                    reads(
                        table.kind() == SideTable.Kind.BROADCAST ? "broadcast" : "Bloom filter of",
                        table.mapper())));
    job.mappers().forEach(mapper -> reads.addAll(reads("map", mapper)));
    return new JobOutline(
        job.name(),
        reads,
        job.reducer().map(JobOutline::shuffle),
        job.products(),
        job.decisions(),
        job.otherwise().isEmpty() ? "" : Phrases.whenReplaced(job),
        job.otherwise().stream().map(JobOutline::of).toList());
  }

  private static List<Read> reads(String purpose, MapTask mapper) {
    return mapper.branches().stream()
        .map(
            branch ->
                new Read(
                    purpose,
                    mapper.source(),
                    List.copyOf(branch.columns().values()),
                    steps(branch.steps())))
        .toList();
  }

  private static Shuffle shuffle(ReduceTask reducer) {
    List<Side> sides =
        reducer.key().sides().stream()
            .map(
                side ->
                    new Side(
                        Phrases.of(side),
                        reducer.estimates().stream()
                            .filter(estimate -> estimate.row().equals(side.row()))
                            .findFirst()))
            .toList();
    return new Shuffle(Phrases.of(reducer.routing()), sides, actions(reducer.actions()));
  }

  private static List<Item> actions(List<Action> actions) {
    List<Item> items = new ArrayList<>();
    for (Action action : actions) {
      if (action instanceof Action.Loop loop) {
        items.add(new Item(Phrases.of(loop.source()), 0, steps(loop.steps())));
      } else if (action instanceof Action.Groups groups) {
        items.add(
            new Item("regroup " + Phrases.of(groups.sorter().key()), 0, actions(groups.body())));
      }
    }
    return items;
  }

  private static List<Item> steps(List<Step> steps) {
    return steps.stream()
        .flatMap(
            step ->
                Phrases.of(step)
                    .map(text -> new Item(text, step.origin().line(), List.of()))
                    .stream())
        .toList();
  }
}

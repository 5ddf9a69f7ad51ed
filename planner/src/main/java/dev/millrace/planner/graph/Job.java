package dev.millrace.planner.graph;

import dev.millrace.plan.JoinStrategy;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * One MapReduce job.
 *
 * @param name unique in its graph
 * @param sideTables what the driver builds and ships first, in order
 * @param joins the strategy of each join
 * @param needsEvenKeys whether a hot key makes the driver turn to the other jobs
 * @param otherwise jobs with the same inputs and outputs, for when this one does not suit the data
 */
public record Job(
    String name,
    List<SideTable> sideTables,
    List<MapTask> mappers,
    Optional<ReduceTask> reducer,
    List<Product> products,
    List<JoinStrategy> joins,
    List<Decision> decisions,
    boolean needsEvenKeys,
    List<Job> otherwise) {
  /** A class of rows that the job writes, and where they go. */
  public record Product(RowLayout row, Dataset dataset, OptionalDouble estimatedRows) {}

  /** Returns the mappers that the driver runs, then those of the job itself. */
  public List<MapTask> allMappers() {
    return Stream.concat(sideTables.stream().map(SideTable::mapper), mappers.stream()).toList();
  }

  Stream<Job> withAlternatives() {
    return Stream.concat(Stream.of(this), otherwise.stream().flatMap(Job::withAlternatives));
  }
}

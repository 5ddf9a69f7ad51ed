package dev.millrace.planner.explain;

import dev.millrace.plan.Assignment;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.graph.Dataset;
import dev.millrace.planner.graph.Holder;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.KeyLayout;
import dev.millrace.planner.graph.Routing;
import dev.millrace.planner.graph.SideTable;
import dev.millrace.planner.graph.Source;
import dev.millrace.planner.graph.Step;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The words for the parts of a job, in explanations and in generated comments. */
public final class Phrases {
  private static final int MOST_NAMES = 8;

  private Phrases() {}

  /** Names a dataset. */
  public static String of(Dataset dataset) {
    return dataset instanceof Dataset.Intermediate ? "\"" + dataset.name() + "\"" : dataset.name();
  }

  /** Describes one side's composite key. */
  public static String of(KeyLayout.Side side) {
    String per = side.per().isEmpty() ? "" : " per " + names(side.per());
    String by =
        side.by().isEmpty()
            ? ""
            : " by "
                + list(
                    side.by().stream()
                        .map(
                            key ->
                                key.column().name()
                                    + (key.descending() ? " desc" : "")
                                    + (key.nullsFirst() ? " nulls first" : ""))
                        .toList());
    return side.row().subject() + per + by;
  }

  /** Says how rows find their reducers. */
  public static String of(Routing routing) {
    if (routing instanceof Routing.Salted) {
      return "by hash, salting hot keys";
    } else if (routing instanceof Routing.Ranged) {
      return "by hash, cutting hot partitions into ranges";
    } else if (routing instanceof Routing.Range) {
      return "by ranges of the order";
    }
    return routing instanceof Routing.Single ? "to one reducer" : "by hash";
  }

  static String of(Source source) {
    String subject = source.row().subject();
    if (source instanceof Source.Totals) {
      return "the totals of " + subject;
    } else if (source instanceof Source.Unmatched) {
      return "each row of " + subject + " that found no match";
    }
    return "each row of " + subject + (source instanceof Source.Window ? " with its window" : "");
  }

  /** Describes a step, unless it is mere plumbing. */
  static Optional<String> of(Step step) {
    if (step instanceof Step.Filter filter) {
      return Optional.of("filter on " + names(List.copyOf(Exprs.symbols(filter.condition()))));
    } else if (step instanceof Step.SkipNullKeys skip) {
      return Optional.of("skip null " + names(skip.key()));
    } else if (step instanceof Step.TestKey test) {
      return Optional.of(
          "test " + names(test.key()) + " against the Bloom filter of " + test.filter().subject());
    } else if (step instanceof Step.Compute compute) {
      List<Symbol> computed =
          compute.assignments().stream()
              .filter(assignment -> !(assignment.value() instanceof Expr.Ref))
              .map(Assignment::target)
              .toList();
      return computed.isEmpty() ? Optional.empty() : Optional.of("compute " + names(computed));
    } else if (step instanceof Step.Explode explode) {
      return Optional.of("explode " + explode.piece().name());
    } else if (step instanceof Step.Probe probe) {
      return Optional.of(
          probe.kind().name().toLowerCase(Locale.ROOT)
              + " join with "
              + (probe.lookup().isPresent() ? "broadcast " : "buffered ")
              + probe.other().subject());
    } else if (step instanceof Step.Rank) {
      return Optional.of("number the rows");
    } else if (step instanceof Step.StopAfter) {
      return Optional.of("keep the first rows");
    } else if (step instanceof Step.Running) {
      return Optional.of("add to the running totals");
    } else if (step instanceof Step.Combine) {
      return Optional.of("fold rows with equal keys");
    } else if (step instanceof Step.Cut) {
      return Optional.of("keep this task's first rows");
    } else if (step instanceof Step.Keep keep) {
      return Optional.of(
          keep.holder() instanceof Holder.Accumulator ? "add to the totals" : "buffer");
    }
    return Optional.empty();
  }

  /** Says what makes the driver run a job's alternative. */
  public static String whenReplaced(Job job) {
    boolean broadcasts =
        job.sideTables().stream().anyMatch(table -> table.kind() == SideTable.Kind.BROADCAST);
    if (broadcasts && job.needsEvenKeys()) {
      return "a broadcast table does not fit or a key is hot";
    }
    return broadcasts ? "a broadcast table does not fit" : "a key is hot";
  }

  /** Gives a count of rows. */
  public static String rows(double count) {
    return String.format(Locale.ROOT, "%,.0f %s", count, Math.round(count) == 1 ? "row" : "rows");
  }

  /** Gives a size. */
  public static String bytes(double count) {
    return count < 1 << 20
        ? String.format(Locale.ROOT, "%.1f KB", count / (1 << 10))
        : String.format(Locale.ROOT, "%,.1f MB", count / (1 << 20));
  }

  private static String names(List<Symbol> columns) {
    return list(columns.stream().map(Symbol::name).toList());
  }

  private static String list(List<String> items) {
    return items.stream().limit(MOST_NAMES).collect(Collectors.joining(", "))
        + (items.size() > MOST_NAMES ? " and more" : "");
  }
}

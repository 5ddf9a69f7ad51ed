package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.Limits;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Origins;
import dev.millrace.dsl.syntax.Source;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import java.util.Optional;
import java.util.function.Consumer;

/** Checks a pipeline, stage by stage, and tells {@code stages} of the rows after each. */
record ChainChecker(Context context, Datasets datasets, Consumer<Program.Output> stages) {
  /** After an error that leaves the columns unknown, only the later stages' sources are checked. */
  Relation check(Source.Chain chain) {
    Diagnostics diagnostics = context.diagnostics();
    Optional<Relation> rows = diagnostics.attempt(() -> source(chain.first()));
    for (Stage stage : chain.stages()) {
      if (rows.isPresent()) {
        Relation input = rows.get();
        Optional<Relation> output = diagnostics.attempt(() -> stage(input, stage));
        rows =
            output
                .or(() -> keepsColumns(stage) ? Optional.of(input) : Optional.empty())
                .flatMap(next -> diagnostics.attempt(() -> withinLimits(next, stage)));
        rows.ifPresent(next -> stages.accept(next.asOutput(Origins.of(stage))));
      } else if (stage instanceof Stage.Join join) {
        var unused = diagnostics.attempt(() -> source(join.right()));
      } else if (stage instanceof Stage.Union union) {
        var unused = diagnostics.attempt(() -> source(union.other()));
      }
    }
    return rows.orElseThrow(Problem::alreadyReported);
  }

  private static Relation withinLimits(Relation rows, Stage stage) {
    Items.checkCount(rows.scope().columns().size(), stage.span());
    if (rows.length() > Limits.PIPELINE_LENGTH) {
      throw Problem.at(
          stage.span(),
          "this pipeline is longer than " + Limits.PIPELINE_LENGTH + " steps",
          "write the rows so far, and read them in another file");
    }
    return rows;
  }

  /** Whether the stages after this one can be checked even if it has an error. */
  private static boolean keepsColumns(Stage stage) {
    return stage instanceof Stage.Filter
        || stage instanceof Stage.Sort
        || stage instanceof Stage.TopN
        || stage instanceof Stage.Limit;
  }

  private Relation source(Source source) {
    Relation rows;
    if (source instanceof Source.Named named) {
      rows = datasets.read(named);
      if (rows.plan() instanceof Plan.Scan) {
        stages.accept(rows.asOutput(Origins.of(named)));
      }
    } else {
      rows = check(((Source.Nested) source).chain());
      rows = rows.seenAs(rows.scope().bracketed());
    }
    Optional<Name> alias = source.alias();
    return alias.isPresent() ? rows.seenAs(rows.scope().named(alias.get().text())) : rows;
  }

  private Relation stage(Relation input, Stage stage) {
    ColumnStages columns = new ColumnStages(context, input);
    OrderStages orders = new OrderStages(context, input);
    if (stage instanceof Stage.Filter filter) {
      return columns.filter(filter);
    } else if (stage instanceof Stage.Select select) {
      return columns.select(select);
    } else if (stage instanceof Stage.Derive derive) {
      return columns.derive(derive);
    } else if (stage instanceof Stage.Drop drop) {
      return columns.drop(drop);
    } else if (stage instanceof Stage.Rename rename) {
      return columns.rename(rename);
    } else if (stage instanceof Stage.Explode explode) {
      return columns.explode(explode);
    } else if (stage instanceof Stage.Sort sort) {
      return orders.sort(sort);
    } else if (stage instanceof Stage.Limit limit) {
      return orders.limit(limit);
    } else if (stage instanceof Stage.TopN top) {
      return orders.topN(top);
    } else if (stage instanceof Stage.Join join) {
      return new JoinStage(context, input, source(join.right()), join).check();
    } else if (stage instanceof Stage.Union union) {
      return new UnionStage(context, input, source(union.other()), union).check();
    } else if (stage instanceof Stage.Aggregate aggregate) {
      return new AggregateStage(context, input, aggregate).check();
    } else if (stage instanceof Stage.Distinct distinct) {
      return AggregateStage.distinct(input, distinct);
    } else if (stage instanceof Stage.Window window) {
      return new WindowStage(context, input, window).check();
    }
    throw Problem.alreadyReported();
  }
}

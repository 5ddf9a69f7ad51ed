package dev.millrace.planner.cut;

import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Symbols;
import dev.millrace.planner.cost.CostModel;
import dev.millrace.planner.graph.Dataset;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.RowLayout;
import dev.millrace.planner.graph.Step;
import dev.millrace.planner.graph.UniqueNames;
import dev.millrace.planner.tree.Forest;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Makes the jobs for some targets, and for each job that may not suit its data, an alternative. */
public final class JobCutter {
  /** Rows that an earlier job has written. */
  record Stored(Dataset dataset, RowLayout row) {}

  /** What all cuts of one program share. */
  private record Shared(
      Forest forest, CostModel costs, UniqueNames jobNames, UniqueNames datasetNames) {}

  private final Shared shared;
  private final Form form;
  private final JoinChooser joins;
  private final IdentityHashMap<Plan, Stored> stored;
  private final List<JobDraft> drafts = new ArrayList<>();

  private JobCutter(Shared shared, Form form, IdentityHashMap<Plan, Stored> stored) {
    this.shared = shared;
    this.form = form;
    this.stored = stored;
    this.joins = new JoinChooser(shared.forest(), shared.costs(), form);
  }

  /** Returns the jobs that write the forest's outputs, each after those that it reads from. */
  public static List<Job> cut(Forest forest, CostModel costs) {
    Shared shared = new Shared(forest, costs, new UniqueNames(" "), new UniqueNames(" "));
    return new JobCutter(shared, Form.BEST, new IdentityHashMap<>())
        .jobsFor(forest.outputs().stream().map(Target::of).toList());
  }

  private List<Job> jobsFor(List<Target> targets) {
    targets.forEach(this::draft);
    return JobMerger.merge(drafts).stream().map(this::finish).toList();
  }

  private void draft(Target target) {
    JobDraft job = new JobDraft(target, costs().estimate(target.plan()));
    MapSide mappers = new MapSide(this, job, job.readings);
    Flows rows;
    if (!target.order().isEmpty() && !sharing().yieldsOrder(target.plan(), target.order())) {
      rows = new ReduceSide(this, job, mappers).sorted(target);
    } else if (sharing().needsReducer(target.plan())) {
      rows = new ReduceSide(this, job, mappers).grouped(target);
    } else {
      rows = mappers.read(target.plan(), target.columns());
    }
    rows.end(target.row(), target.fill().computed(), target.sink());
    drafts.add(job);
  }

  private Job finish(JobDraft job) {
    String name = shared.jobNames().claim(job.title + form.suffix);
    if (!job.broadcastsByChoice && !job.needsEvenKeys) {
      return job.toJob(name, List.of());
    }
    IdentityHashMap<Plan, Stored> inputs = new IdentityHashMap<>(stored);
    job.targets.forEach(target -> inputs.remove(target.plan()));
    Form other = job.broadcastsByChoice ? Form.SHUFFLED : Form.UNFUSED;
    return job.toJob(name, new JobCutter(shared, other, inputs).jobsFor(job.targets));
  }

  /** Returns where the plan's rows are, after adding a job that writes them if none does yet. */
  Stored store(Plan plan, Set<Symbol> columns, String title) {
    RowLayout row = RowLayout.of(title, title, RowLayout.Role.WRITTEN, columns, List.of());
    return store(plan, new Step.Fill(row, Map.of()), fill -> new Step.Write(fill, plan.origin()));
  }

  /** As above, for a plan whose one reader wants its rows filled and thinned out in this way. */
  Stored store(Plan plan, Step.Fill fill, Function<Step.Fill, Step.Sink> sink) {
    Stored known = stored.get(plan);
    if (known == null) {
      String title = fill.row().subject();
      known = new Stored(new Dataset.Intermediate(shared.datasetNames().claim(title)), fill.row());
      draft(new Target(title, plan, List.of(), fill, sink, known.dataset(), plan.origin()));
      stored.put(plan, known);
    }
    return known;
  }

  Stored storeLet(String let) {
    return store(shared.forest().let(let), shared.forest().columnsReadFrom(let), let);
  }

  Stored storedRows(Plan plan) {
    return Objects.requireNonNull(stored.get(plan));
  }

  boolean isStored(Plan plan) {
    return stored.containsKey(plan);
  }

  KeySharing sharing() {
    return new KeySharing(joins, this::isStored, form != Form.UNFUSED);
  }

  JoinChooser joins() {
    return joins;
  }

  CostModel costs() {
    return shared.costs();
  }

  Symbols symbols() {
    return shared.forest().symbols();
  }
}

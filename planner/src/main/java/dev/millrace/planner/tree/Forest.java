package dev.millrace.planner.tree;

import dev.millrace.plan.Assignment;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Symbols;
import dev.millrace.planner.graph.UniqueNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The trees of a program while they are being rewritten: its outputs, and the lets they share. */
public final class Forest {
  private final Map<String, Plan> lets = new LinkedHashMap<>();
  private final List<Program.Output> outputs;
  private final Symbols symbols;
  private final UniqueNames letNames = new UniqueNames(" ");

  /** Starts from a checked program. */
  public Forest(Program program) {
    program.lets().forEach(let -> lets.put(letNames.claim(let.name()), let.plan()));
    outputs = new ArrayList<>(program.outputs());
    symbols = new Symbols(program.nextSymbolId());
  }

  /** The source of new symbols. */
  public Symbols symbols() {
    return symbols;
  }

  /** The outputs, in the order written. */
  public List<Program.Output> outputs() {
    return List.copyOf(outputs);
  }

  /** Returns a let's plan. */
  public Plan let(String name) {
    return Objects.requireNonNull(lets.get(name), name);
  }

  /** Replaces a let's plan. */
  public void redefine(String name, Plan plan) {
    lets.put(name, plan);
  }

  /** Replaces each output. */
  public void mapOutputs(UnaryOperator<Program.Output> change) {
    outputs.replaceAll(change);
  }

  /** Replaces each tree that is still needed, a let before those that use it. */
  public void mapTrees(UnaryOperator<Plan> change) {
    usedLets().forEach(name -> redefine(name, change.apply(let(name))));
    mapOutputs(output -> withPlan(output, change.apply(output.plan())));
  }

  /** Returns the output over another plan. */
  public static Program.Output withPlan(Program.Output output, Plan plan) {
    return new Program.Output(
        output.name(), plan, output.columns(), output.order(), output.storage(), output.origin());
  }

  /** Returns the lets that the outputs depend on, each after those that it uses. */
  public List<String> usedLets() {
    Set<String> found = new LinkedHashSet<>();
    outputs.forEach(output -> collectLets(output.plan(), found));
    return List.copyOf(found);
  }

  private void collectLets(Plan plan, Set<String> found) {
    for (Plan node : Plans.nodes(plan)) {
      if (node instanceof Plan.Use use && !found.contains(use.let())) {
        collectLets(let(use.let()), found);
        found.add(use.let());
      }
    }
  }

  /** Returns every node that the outputs depend on. */
  public List<Plan> nodes() {
    List<Plan> nodes = new ArrayList<>();
    usedLets().forEach(name -> nodes.addAll(Plans.nodes(let(name))));
    outputs.forEach(output -> nodes.addAll(Plans.nodes(output.plan())));
    return nodes;
  }

  /** Returns the nodes that read a let. */
  public List<Plan.Use> usesOf(String name) {
    return nodes().stream()
        .filter(node -> node instanceof Plan.Use use && use.let().equals(name))
        .map(Plan.Use.class::cast)
        .toList();
  }

  /** Returns those of a let's columns that its uses read. */
  public Set<Symbol> columnsReadFrom(String name) {
    Set<Symbol> read = new HashSet<>();
    usesOf(name)
        .forEach(
            use -> use.columns().forEach(column -> read.addAll(Exprs.symbols(column.value()))));
    Set<Symbol> columns = Columns.of(let(name));
    columns.retainAll(read);
    return columns;
  }

  /**
   * Makes a let of the plan, and returns a use that can stand in its place. Each renamed copy of
   * that use reads the same rows.
   */
  public Plan.Use share(Plan plan) {
    Renaming twins = Renaming.fresh(symbols);
    String name = letNames.claim(Titles.of(plan));
    lets.put(name, twins.of(plan));
    return new Plan.Use(
        name,
        Columns.of(plan).stream()
            .map(column -> new Assignment(column, twins.of(column).ref()))
            .toList(),
        plan.origin());
  }
}

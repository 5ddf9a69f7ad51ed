package dev.millrace.planner.graph;

import dev.millrace.plan.Symbol;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A class of rows. The runtime tells sides and outputs apart by class, so layouts have identity.
 */
public final class RowLayout {
  /** What the rows are for. */
  public enum Role {
    SHUFFLED,
    BROADCAST,
    KEYS,
    BUFFERED,
    TOTALS,
    WINDOWED,
    WRITTEN
  }

  /** A column, whose name is unique in the row. */
  public record Field(String name, Symbol symbol) {}

  private final String subject;
  private final String goal;
  private final Role role;
  private final List<Field> fields;
  private final List<Fold> folds;

  /** Creates a layout with these exact column names. */
  public RowLayout(String subject, String goal, Role role, List<Field> fields, List<Fold> folds) {
    this.subject = subject;
    this.goal = goal;
    this.role = role;
    this.fields = List.copyOf(fields);
    this.folds = List.copyOf(folds);
  }

  /**
   * Returns a layout of these symbols and the folds' states, each column named after its symbol.
   */
  public static RowLayout of(
      String subject, String goal, Role role, Collection<Symbol> symbols, List<Fold> folds) {
    Set<Symbol> all = new LinkedHashSet<>(symbols);
    folds.forEach(fold -> all.addAll(fold.states()));
    UniqueNames names = new UniqueNames("_");
    return new RowLayout(
        subject,
        goal,
        role,
        all.stream().map(symbol -> new Field(names.claim(symbol.name()), symbol)).toList(),
        folds);
  }

  /** Whose rows these are, in the pipeline's own words. */
  public String subject() {
    return subject;
  }

  /** What is computed from them in the end, which tells them from others of the same subject. */
  public String goal() {
    return goal;
  }

  /** What the rows are for. */
  public Role role() {
    return role;
  }

  /** The columns, in order. */
  public List<Field> fields() {
    return fields;
  }

  /** How two rows of one group become one. */
  public List<Fold> folds() {
    return folds;
  }

  /** Returns the name of the column that holds the symbol. */
  public String nameOf(Symbol symbol) {
    return fields.stream()
        .filter(field -> field.symbol().equals(symbol))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(subject + " rows do not hold " + symbol))
        .name();
  }
}

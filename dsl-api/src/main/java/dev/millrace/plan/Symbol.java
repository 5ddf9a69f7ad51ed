package dev.millrace.plan;

/**
 * One column of a plan. It is defined by exactly one node and keeps its identity above it.
 *
 * @param id unique within a program
 * @param name what the user called it; several symbols may share a name
 */
public record Symbol(int id, String name, Type type) {
  /** Returns an expression that reads this column. */
  public Expr ref() {
    return new Expr.Ref(this);
  }
}

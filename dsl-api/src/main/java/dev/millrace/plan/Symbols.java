package dev.millrace.plan;

/** Hands out symbols with unused ids. */
public final class Symbols {
  private int next;

  /** Starts at {@code firstId}, which must be above every id in use. */
  public Symbols(int firstId) {
    this.next = firstId;
  }

  /** Returns a new symbol. */
  public Symbol create(String name, Type type) {
    return new Symbol(next++, name, type);
  }

  /** Returns the lowest id that has not been handed out. */
  public int nextId() {
    return next;
  }
}

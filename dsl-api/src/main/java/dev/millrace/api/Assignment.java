package dev.millrace.api;

/** {@code name = value}, made by {@link Expr#as}. */
public final class Assignment implements Item {
  private final String name;
  private final Expr<?> value;

  Assignment(String name, Expr<?> value) {
    this.name = name;
    this.value = value;
  }

  String name() {
    return name;
  }

  Expr<?> value() {
    return value;
  }
}

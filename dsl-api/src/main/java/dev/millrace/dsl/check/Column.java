package dev.millrace.dsl.check;

import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.types.Literals;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Symbol;
import dev.millrace.plan.Type;

/** A name for a symbol. Columns have identity, since a scope may hold two that look alike. */
final class Column {
  /** What is known about the values. */
  enum State {
    TYPED,
    /** Defined as {@code null}, so it takes any type. */
    ALWAYS_NULL,
    /** Its definition had an error, so nothing more is reported about it. */
    BROKEN
  }

  private final String name;
  private final String key;
  private final Symbol symbol;
  private final State state;

  Column(String name, Symbol symbol, State state) {
    this.name = name;
    this.key = Name.fold(name);
    this.symbol = symbol;
    this.state = state;
  }

  static Column of(Symbol symbol) {
    return new Column(symbol.name(), symbol, State.TYPED);
  }

  static Column broken(Name name) {
    return new Column(name.text(), new Symbol(-1, name.text(), Type.STRING), State.BROKEN);
  }

  String name() {
    return name;
  }

  String key() {
    return key;
  }

  Symbol symbol() {
    return symbol;
  }

  Column renamed(String newName) {
    return new Column(newName, symbol, state);
  }

  Column heldBy(Symbol other) {
    return new Column(name, other, state);
  }

  Expr read() {
    return switch (state) {
      case TYPED -> symbol.ref();
      case ALWAYS_NULL -> Literals.UNTYPED;
      case BROKEN -> throw Problem.alreadyReported();
    };
  }
}

package dev.millrace.planner.graph;

import dev.millrace.plan.Table;

/** Files that jobs read or write. */
public sealed interface Dataset {
  /** Unique among datasets of its kind. */
  String name();

  /** A user's input. */
  record Input(Table table) implements Dataset {
    @Override
    public String name() {
      return table.name();
    }
  }

  /** A user's output. */
  record Output(String name) implements Dataset {}

  /** Typed SequenceFiles between jobs. */
  record Intermediate(String name) implements Dataset {}
}

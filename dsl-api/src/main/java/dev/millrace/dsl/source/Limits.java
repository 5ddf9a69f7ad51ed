package dev.millrace.dsl.source;

import java.util.Locale;

/** The largest pipelines that the compiler accepts. */
public final class Limits {
  /** Characters in one file. */
  public static final int SOURCE_LENGTH = 1_000_000;

  /** Brackets and {@code case} expressions inside one another. */
  public static final int NESTING = 100;

  /** Operators and calls applied to one another's results, as in a long sum. */
  public static final int EXPRESSION_DEPTH = 1_000;

  /** Columns at any one step. */
  public static final int COLUMNS = 5_000;

  /** Steps between an input and an output, those of each {@code let} on the way included. */
  public static final int PIPELINE_LENGTH = 500;

  /** Errors reported for one file. */
  public static final int ERRORS = 100;

  private Limits() {}

  /** Returns a limit as messages spell it. */
  public static String spell(int limit) {
    return String.format(Locale.ROOT, "%,d", limit);
  }
}

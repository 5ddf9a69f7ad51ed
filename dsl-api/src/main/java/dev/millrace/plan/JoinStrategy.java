package dev.millrace.plan;

/** How a join runs. It never changes the rows. */
public enum JoinStrategy {
  AUTO,
  BROADCAST,
  SHUFFLE,
  SALTED,
  BLOOM;

  /** Whether a join of this kind can run this way. */
  public boolean serves(JoinKind kind) {
    return switch (this) {
      case BROADCAST -> kind != JoinKind.RIGHT && kind != JoinKind.FULL;
      case BLOOM -> kind == JoinKind.INNER || kind == JoinKind.SEMI;
      default -> true;
    };
  }
}

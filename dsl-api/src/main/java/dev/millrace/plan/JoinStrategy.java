package dev.millrace.plan;

/** How a join runs. It never changes the rows. */
public enum JoinStrategy {
  AUTO,
  BROADCAST,
  SHUFFLE,
  SALTED,
  BLOOM
}

package dev.millrace.plan;

/** Which rows a join keeps. A cross join is an inner join without keys. */
public enum JoinKind {
  INNER,
  LEFT,
  RIGHT,
  FULL,
  SEMI,
  ANTI
}

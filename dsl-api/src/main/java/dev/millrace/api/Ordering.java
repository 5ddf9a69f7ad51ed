package dev.millrace.api;

/** A key to order by: a value, or one with its direction. */
public sealed interface Ordering permits Expr, SortKey {}

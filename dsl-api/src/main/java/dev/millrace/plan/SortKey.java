package dev.millrace.plan;

/** One column of an ordering. */
public record SortKey(Symbol column, boolean descending, boolean nullsFirst) {}

package dev.millrace.plan;

/** Defines a column as the value of an expression. */
public record Assignment(Symbol target, Expr value) {}

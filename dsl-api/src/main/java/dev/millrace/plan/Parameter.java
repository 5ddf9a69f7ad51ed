package dev.millrace.plan;

import java.util.Optional;

/** A run-time value. */
public record Parameter(String name, Type type, Optional<Expr.Literal> defaultValue) {}

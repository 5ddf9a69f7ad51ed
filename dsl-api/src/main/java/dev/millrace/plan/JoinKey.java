package dev.millrace.plan;

/**
 * Two columns that must be equal. They have one kind of type (or are both integers) and one scale.
 */
public record JoinKey(Symbol left, Symbol right) {}

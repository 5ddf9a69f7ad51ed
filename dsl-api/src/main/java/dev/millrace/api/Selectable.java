package dev.millrace.api;

/** What {@link Rows#select} takes: columns, named values, or all of a source's columns. */
public sealed interface Selectable permits Item, Dataset.AllColumns {}

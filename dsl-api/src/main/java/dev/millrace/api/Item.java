package dev.millrace.api;

/** A column, or a value with a name. */
public sealed interface Item extends Selectable permits Column, Assignment {}

/**
 * The algorithms that generated mappers and reducers call. An operator copies what it keeps, stays
 * within its share of the task's memory, and hands out rows that are reused and must not be
 * changed.
 */
@NullMarked
package dev.millrace.runtime.operator;

import org.jspecify.annotations.NullMarked;

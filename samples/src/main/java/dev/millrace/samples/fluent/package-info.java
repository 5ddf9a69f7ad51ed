/** The pipelines of {@code src/main/pipe}, written in Java. Each has the plan of its namesake. */
@NullMarked
package dev.millrace.samples.fluent;

import org.jspecify.annotations.NullMarked;

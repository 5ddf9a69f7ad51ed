/** Turns a logical plan into a graph of MapReduce jobs. It reads no files and runs nothing. */
@NullMarked
package dev.millrace.planner;

import org.jspecify.annotations.NullMarked;

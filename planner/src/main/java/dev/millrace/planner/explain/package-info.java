/** Describes a job graph for people. */
@NullMarked
package dev.millrace.planner.explain;

import org.jspecify.annotations.NullMarked;

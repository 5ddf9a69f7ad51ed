/** The planner's result: jobs, their tasks and their steps, with nothing left to decide. */
@NullMarked
package dev.millrace.planner.graph;

import org.jspecify.annotations.NullMarked;

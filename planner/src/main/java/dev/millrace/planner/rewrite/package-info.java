/** Rewrites of the logical plan, one to a class. None changes the rows of an output. */
@NullMarked
package dev.millrace.planner.rewrite;

import org.jspecify.annotations.NullMarked;

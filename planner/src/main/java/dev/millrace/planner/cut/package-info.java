/** Cuts a rewritten plan into jobs, shuffling only where the rows are not yet grouped as needed. */
@NullMarked
package dev.millrace.planner.cut;

import org.jspecify.annotations.NullMarked;

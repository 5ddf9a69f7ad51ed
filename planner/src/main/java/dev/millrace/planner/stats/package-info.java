/** What the planner knows about the data. */
@NullMarked
package dev.millrace.planner.stats;

import org.jspecify.annotations.NullMarked;

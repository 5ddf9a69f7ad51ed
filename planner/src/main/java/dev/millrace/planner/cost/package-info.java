/** Estimates the sizes of plans and the costs of ways to run them. */
@NullMarked
package dev.millrace.planner.cost;

import org.jspecify.annotations.NullMarked;

/** Walks, copies and inspects logical plans. */
@NullMarked
package dev.millrace.planner.tree;

import org.jspecify.annotations.NullMarked;

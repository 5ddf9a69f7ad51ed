/** Rewrites a program into one that gives a few rows after each of its stages. */
@NullMarked
package dev.millrace.planner.preview;

import org.jspecify.annotations.NullMarked;

/** Resolves names and types, turning a syntax tree into a logical plan. */
@NullMarked
package dev.millrace.dsl.check;

import org.jspecify.annotations.NullMarked;

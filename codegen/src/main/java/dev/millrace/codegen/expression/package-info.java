/** Renders expressions as Java, with the constants and helper methods that they need. */
@NullMarked
package dev.millrace.codegen.expression;

import org.jspecify.annotations.NullMarked;

/** The signatures of the built-in functions. */
@NullMarked
package dev.millrace.dsl.function;

import org.jspecify.annotations.NullMarked;

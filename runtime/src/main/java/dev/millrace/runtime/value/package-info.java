/** Reusable holders for the values of columns and expressions. */
@NullMarked
package dev.millrace.runtime.value;

import org.jspecify.annotations.NullMarked;

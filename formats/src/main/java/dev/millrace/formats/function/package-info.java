/** The built-in functions that need a library. */
@NullMarked
package dev.millrace.formats.function;

import org.jspecify.annotations.NullMarked;

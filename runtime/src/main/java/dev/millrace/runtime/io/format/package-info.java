/** Finds the format of a file. */
@NullMarked
package dev.millrace.runtime.io.format;

import org.jspecify.annotations.NullMarked;

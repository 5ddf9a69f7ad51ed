/** Reads .pipe text into a syntax tree. */
@NullMarked
package dev.millrace.dsl.parse;

import org.jspecify.annotations.NullMarked;

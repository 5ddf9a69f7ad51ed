/** Turns what binary formats store into values. */
@NullMarked
package dev.millrace.formats.stored;

import org.jspecify.annotations.NullMarked;

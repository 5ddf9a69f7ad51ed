/** The base of generated row classes. */
@NullMarked
package dev.millrace.runtime.row;

import org.jspecify.annotations.NullMarked;

/** A task's memory budget, and the files that take what does not fit it. */
@NullMarked
package dev.millrace.runtime.memory;

import org.jspecify.annotations.NullMarked;

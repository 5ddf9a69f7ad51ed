/** Writes rows to part files, in partition folders where asked. */
@NullMarked
package dev.millrace.runtime.io.write;

import org.jspecify.annotations.NullMarked;

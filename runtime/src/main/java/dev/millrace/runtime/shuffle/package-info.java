/** Composite keys, and the way of rows from mappers through Hadoop's shuffle to reducers. */
@NullMarked
package dev.millrace.runtime.shuffle;

import org.jspecify.annotations.NullMarked;

/** Byte buffers and word-at-a-time helpers. */
@NullMarked
package dev.millrace.runtime.bytes;

import org.jspecify.annotations.NullMarked;

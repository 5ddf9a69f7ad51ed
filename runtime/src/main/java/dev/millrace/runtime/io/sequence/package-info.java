/** SequenceFiles: Millrace's typed rows, and other programs' keys and values. */
@NullMarked
package dev.millrace.runtime.io.sequence;

import org.jspecify.annotations.NullMarked;

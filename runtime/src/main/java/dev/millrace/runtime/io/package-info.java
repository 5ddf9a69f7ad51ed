/** Describes tables and files, and is the interface that a file format implements. */
@NullMarked
package dev.millrace.runtime.io;

import org.jspecify.annotations.NullMarked;

/** CSV in its dialects, Hive's text and plain lines. */
@NullMarked
package dev.millrace.runtime.io.csv;

import org.jspecify.annotations.NullMarked;

/** Avro's container files. */
@NullMarked
package dev.millrace.formats.avro;

import org.jspecify.annotations.NullMarked;

/** Benchmarks of the runtime's inner loops. Each reports nanoseconds for a row. */
@NullMarked
package dev.millrace.kernels;

import org.jspecify.annotations.NullMarked;

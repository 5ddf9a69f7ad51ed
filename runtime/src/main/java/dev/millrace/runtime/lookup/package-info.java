/** Tables and filters that the driver builds once and every task probes. */
@NullMarked
package dev.millrace.runtime.lookup;

import org.jspecify.annotations.NullMarked;

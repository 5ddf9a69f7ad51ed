/** A {@code JobControl} that starts each job as soon as it can. */
@NullMarked
package dev.millrace.runtime.job.graph;

import org.jspecify.annotations.NullMarked;

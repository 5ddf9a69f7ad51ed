/** What a run measured. */
@NullMarked
package dev.millrace.runtime.job.metrics;

import org.jspecify.annotations.NullMarked;

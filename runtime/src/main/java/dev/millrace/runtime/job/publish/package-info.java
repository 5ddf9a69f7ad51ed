/** Moving a run's outputs into place, all together or not at all. */
@NullMarked
package dev.millrace.runtime.job.publish;

import org.jspecify.annotations.NullMarked;

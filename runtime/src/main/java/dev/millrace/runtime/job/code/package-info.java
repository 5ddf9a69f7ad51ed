/** Finding a pipeline's classes, and packing them for a cluster. */
@NullMarked
package dev.millrace.runtime.job.code;

import org.jspecify.annotations.NullMarked;

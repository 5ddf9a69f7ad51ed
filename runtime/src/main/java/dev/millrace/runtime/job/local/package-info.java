/** Running jobs inside this JVM, on all cores and without Hadoop's start-up costs. */
@NullMarked
package dev.millrace.runtime.job.local;

import org.jspecify.annotations.NullMarked;

/** Private folders, locks and small records on any Hadoop file system. */
@NullMarked
package dev.millrace.runtime.job.files;

import org.jspecify.annotations.NullMarked;

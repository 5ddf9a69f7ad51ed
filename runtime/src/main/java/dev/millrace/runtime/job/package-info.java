/** What a generated driver declares, and the running of it as a graph of Hadoop jobs. */
@NullMarked
package dev.millrace.runtime.job;

import org.jspecify.annotations.NullMarked;

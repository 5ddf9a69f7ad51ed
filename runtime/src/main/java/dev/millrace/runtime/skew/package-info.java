/** Finds hot keys and range boundaries in a sample, and routes rows by them. */
@NullMarked
package dev.millrace.runtime.skew;

import org.jspecify.annotations.NullMarked;

/** Sorting, merging and hashing of records whose keys are order-preserving bytes. */
@NullMarked
package dev.millrace.runtime.sort;

import org.jspecify.annotations.NullMarked;

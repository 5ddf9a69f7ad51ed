/** Aggregation as a fold of state columns, shared by mappers, reducers and windows. */
@NullMarked
package dev.millrace.runtime.fold;

import org.jspecify.annotations.NullMarked;

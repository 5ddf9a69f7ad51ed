/** The bases of generated mappers and reducers, the hosts that run them, and their job's set-up. */
@NullMarked
package dev.millrace.runtime.task;

import org.jspecify.annotations.NullMarked;

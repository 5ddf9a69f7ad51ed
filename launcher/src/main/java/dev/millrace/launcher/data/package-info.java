/** What the compiler learns from a pipeline's inputs: columns and statistics. */
@NullMarked
package dev.millrace.launcher.data;

import org.jspecify.annotations.NullMarked;

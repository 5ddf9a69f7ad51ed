/** Runs a pipeline on a sample, to show a few rows after each of its stages. */
@NullMarked
package dev.millrace.launcher.preview;

import org.jspecify.annotations.NullMarked;

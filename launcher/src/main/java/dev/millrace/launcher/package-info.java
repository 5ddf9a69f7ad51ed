/** Running pipelines from Java. Start at {@link dev.millrace.launcher.Millrace}. */
@NullMarked
package dev.millrace.launcher;

import org.jspecify.annotations.NullMarked;

/** Keeps Hadoop's log off the screen unless it is asked for. */
@NullMarked
package dev.millrace.cli.log;

import org.jspecify.annotations.NullMarked;

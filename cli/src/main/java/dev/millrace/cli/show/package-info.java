/** Results, progress and reports, as the command shows them. */
@NullMarked
package dev.millrace.cli.show;

import org.jspecify.annotations.NullMarked;

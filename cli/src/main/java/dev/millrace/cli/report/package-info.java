/** The page that {@code --report} writes. A run without that option loads none of this. */
@NullMarked
package dev.millrace.cli.report;

import org.jspecify.annotations.NullMarked;

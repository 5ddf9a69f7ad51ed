/** Renders a job graph as Java source. It decides nothing. */
@NullMarked
package dev.millrace.codegen;

import org.jspecify.annotations.NullMarked;

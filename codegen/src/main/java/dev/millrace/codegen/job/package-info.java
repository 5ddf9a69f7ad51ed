/** Renders one job: its rows, its keys, its mappers and its reducer. */
@NullMarked
package dev.millrace.codegen.job;

import org.jspecify.annotations.NullMarked;

/**
 * Tests for pipelines: {@link dev.millrace.testkit.PipelineFixture} runs a whole one, and {@link
 * dev.millrace.testkit.MapperFixture} and {@link dev.millrace.testkit.ReducerFixture} one generated
 * class. Rows are written as CSV with a header, in which an empty field is null and {@code ""} is
 * the empty string.
 */
@NullMarked
package dev.millrace.testkit;

import org.jspecify.annotations.NullMarked;

/**
 * Builds pipelines in Java. Start at {@link dev.millrace.api.Pipelines}. Every value is immutable,
 * so it can be a constant or be shared between pipelines.
 */
@NullMarked
package dev.millrace.api;

import org.jspecify.annotations.NullMarked;

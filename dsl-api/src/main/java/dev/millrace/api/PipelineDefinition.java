package dev.millrace.api;

/**
 * A class that defines a pipeline. The Maven plugin compiles those that are public and have a
 * public constructor without arguments.
 */
@FunctionalInterface
public interface PipelineDefinition {
  /** Returns the pipeline. Each call must give the same one. */
  Pipeline define();
}

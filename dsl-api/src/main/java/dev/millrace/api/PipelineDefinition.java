package dev.millrace.api;

/**
 * A class that defines a pipeline. The Maven plugin compiles each named class of this kind that has
 * a constructor without arguments.
 */
@FunctionalInterface
public interface PipelineDefinition {
  /** Returns the pipeline. Each call must give the same one. */
  Pipeline define();
}

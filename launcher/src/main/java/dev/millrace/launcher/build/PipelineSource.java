package dev.millrace.launcher.build;

import dev.millrace.codegen.GeneratedCode;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.launcher.data.InputCatalog;
import dev.millrace.plan.Program;
import dev.millrace.planner.graph.JobGraph;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** A pipeline as it was written: in .pipe text, or in Java. */
public interface PipelineSource {
  /** The name from which the driver's is made. */
  String name();

  /** Text that decides the whole program, if there is any; without it no plan is cached. */
  Optional<String> cacheKey();

  /** Where relative {@code at} paths start, if not where the default file system has them. */
  Optional<Path> baseFolder();

  /** Returns the checked program, or throws a {@code CompileException}. */
  Program check(SchemaSource schemas, ClassLoader functions);

  /** Plans the checked program. */
  default JobGraph plan(Program program, InputCatalog catalog, Configuration conf) {
    return Planning.plan(program, catalog, conf);
  }

  /** Hears of the code that will run, unless the plan came from the cache. */
  default void generated(GeneratedCode code) {}
}

package dev.millrace.runtime.job;

import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** The parameters' values, and the paths that follow from them, for one run. */
final class RunPaths {
  final Map<String, Value> parameters = new LinkedHashMap<>();
  final Map<Input, Source> sources = new LinkedHashMap<>();

  /** Without the outputs that are collected. */
  final Map<Output, Path> outputs = new LinkedHashMap<>();

  final @Nullable Path rejects;

  RunPaths(PipelineRun run) {
    Declarations declared = run.driver.declarations;
    rejects = run.rejects;
    declared.parameters.forEach((name, parameter) -> parameters.put(name, parameter.value()));
    PathText text = new PathText(run.baseFolder, name -> declared.parameter(name).text());
    for (Input input : declared.inputs.values()) {
      Source source =
          input.sourceAt(
              input.path(text::ofInput).orElseThrow(() -> noPath("table", input, "--in")));
      sources.put(input, rejects == null ? source : source.skippingBadRows());
    }
    for (Output output : declared.outputs.values()) {
      if (!run.collected.containsKey(output)) {
        outputs.put(
            output,
            output.path(text::ofOutput).orElseThrow(() -> noPath("output", output, "--out")));
      }
    }
  }

  private static UsageException noPath(String kind, Dataset dataset, String option) {
    return new UsageException(
        kind + " '" + dataset + "' has no path; pass " + option + " " + dataset + "=PATH");
  }

  List<Path> all() {
    List<Path> paths = new ArrayList<>(outputs.values());
    sources.values().forEach(source -> paths.add(source.path()));
    if (rejects != null) {
      paths.add(rejects);
    }
    return paths;
  }
}

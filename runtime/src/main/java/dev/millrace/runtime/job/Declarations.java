package dev.millrace.runtime.job;

import java.util.LinkedHashMap;
import java.util.Map;

/** What a driver has declared, by name. */
final class Declarations {
  final String pipeline;
  final Map<String, Input> inputs = new LinkedHashMap<>();
  final Map<String, Output> outputs = new LinkedHashMap<>();
  final Map<String, Parameter> parameters = new LinkedHashMap<>();

  Declarations(String pipeline) {
    this.pipeline = pipeline;
  }

  Input input(String name) {
    return find(inputs, name, "input");
  }

  Output output(String name) {
    return find(outputs, name, "output");
  }

  Parameter parameter(String name) {
    return find(parameters, name, "parameter");
  }

  private static <T> T find(Map<String, T> declared, String name, String kind) {
    T exact = declared.get(name);
    if (exact != null) {
      return exact;
    }
    for (Map.Entry<String, T> entry : declared.entrySet()) {
      if (entry.getKey().equalsIgnoreCase(name)) {
        return entry.getValue();
      }
    }
    throw new UsageException(
        "the pipeline has no "
            + kind
            + " named '"
            + name
            + "'"
            + (declared.isEmpty() ? "" : "; it has " + String.join(", ", declared.keySet())));
  }
}

package dev.millrace.launcher.data;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a call says about a pipeline's data.
 *
 * @param inputs paths by table, which override the declared ones
 * @param parameters values by name
 */
public record Arguments(Map<String, Path> inputs, Map<String, @Nullable Object> parameters) {
  /** Nothing stated. */
  public static final Arguments NONE = new Arguments(Map.of(), Map.of());

  /** Takes copies, in which names ignore letter case. */
  public Arguments {
    inputs = byName(inputs);
    parameters = byName(parameters);
  }

  private static <T extends @Nullable Object> Map<String, T> byName(Map<String, T> values) {
    Map<String, T> copy = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    copy.putAll(values);
    return Collections.unmodifiableMap(copy);
  }
}

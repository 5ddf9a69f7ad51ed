package dev.millrace.runtime.job;

import dev.millrace.runtime.io.Layout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A dataset whose place and format the user states.
 *
 * @param <S> the subclass, which chained calls return
 */
public abstract class StoredDataset<S extends StoredDataset<S>> extends Dataset {
  private final Map<String, String> options = new LinkedHashMap<>();
  private List<String> partitionColumns = List.of();
  private @Nullable String declaredPath;
  private @Nullable String format;
  private @Nullable Path path;

  StoredDataset(String name) {
    super(name);
  }

  abstract S self();

  /** States the default path, in which {@code ${name}} is a parameter's value. */
  public final S at(String pathText) {
    declaredPath = pathText;
    return self();
  }

  /** Names the format. */
  public final S format(String formatName) {
    format = formatName;
    return self();
  }

  /** Sets an option of the format. */
  public final S option(String key, String value) {
    options.put(key, value);
    return self();
  }

  /** Names the columns that are folders, outermost first. */
  public final S partitionedBy(String... columns) {
    partitionColumns = List.of(columns);
    return self();
  }

  /** Sets the path, in place of the default one. */
  public final void set(Path newPath) {
    path = newPath;
  }

  final Layout layout() {
    return new Layout(format, options, partitionColumns);
  }

  /** The path that was set, or else the declared one. */
  final Optional<Path> path(Function<String, Path> declared) {
    return path != null ? Optional.of(path) : Optional.ofNullable(declaredPath).map(declared);
  }
}

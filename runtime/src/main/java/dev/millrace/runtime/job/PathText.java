package dev.millrace.runtime.job;

import dev.millrace.runtime.io.FileAccess;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Turns what users write for a path into a Hadoop path. */
public final class PathText {
  private static final String GLOB_CHARACTERS = "\\*?[]{}";

  private final @Nullable Path base;
  private final Function<String, @Nullable String> parameters;

  /**
   * Prepares to read {@code at} texts.
   *
   * @param base where relative paths start; null leaves them to the default file system
   * @param parameters gives the text of a parameter's value, or null if it has none
   */
  public PathText(@Nullable Path base, Function<String, @Nullable String> parameters) {
    this.base = base;
    this.parameters = parameters;
  }

  /** Reads a path. A colon starts a file system's name only before a slash, as in a URI. */
  public static Path parse(String text) {
    if (text.isEmpty()) {
      throw new UsageException("a path cannot be empty");
    }
    int colon = text.indexOf(':');
    try {
      return colon > 0 && text.indexOf('/') == colon + 1
          ? new Path(text)
          : new Path(null, null, text);
    } catch (IllegalArgumentException e) {
      throw new UsageException("'" + text + "' is not a valid path");
    }
  }

  /**
   * Reads a path that, if it is relative, starts at {@code base}. Among local files, {@code ~/} is
   * the home folder: no shell expands it in a pipeline, and few do after {@code name=}.
   */
  public static Path parse(String text, @Nullable Path base) {
    if (base != null && FileAccess.isLocal(base) && text.startsWith("~/")) {
      String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
      return new Path(base, parse(home + text.substring(1)));
    }
    Path path = parse(text);
    return base == null || path.isUriPathAbsolute() ? path : new Path(base, path);
  }

  /** Returns a table's path, which may be a glob. A parameter's value in it is never one. */
  public Path ofInput(String text) {
    return parse(fill(text, PathText::escapeGlob), base);
  }

  /** Returns an output's path. */
  public Path ofOutput(String text) {
    return parse(fill(text, value -> value), base);
  }

  private String fill(String text, UnaryOperator<String> escape) {
    StringBuilder filled = new StringBuilder();
    int done = 0;
    for (int start = text.indexOf("${");
        start >= 0 && text.indexOf('}', start) > 0;
        start = text.indexOf("${", done)) {
      int end = text.indexOf('}', start);
      String name = text.substring(start + 2, end);
      String value = parameters.apply(name);
      // An empty value would turn "out/${day}" into the folder of all days.
      if (value == null || value.isEmpty()) {
        throw new UsageException(
            "the path \""
                + text
                + "\" needs a value for '"
                + name
                + "'; pass --param "
                + name
                + "=VALUE");
      }
      filled.append(text, done, start).append(escape.apply(value));
      done = end + 1;
    }
    return filled.append(text, done, text.length()).toString();
  }

  private static String escapeGlob(String value) {
    StringBuilder escaped = new StringBuilder();
    for (int index = 0; index < value.length(); index++) {
      char next = value.charAt(index);
      escaped.append(GLOB_CHARACTERS.indexOf(next) < 0 ? "" : "\\").append(next);
    }
    return escaped.toString();
  }
}

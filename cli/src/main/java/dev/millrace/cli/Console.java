package dev.millrace.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Set;

/**
 * The surroundings of one call.
 *
 * @param out takes results
 * @param err takes progress and messages, in UTF-8
 * @param folder where relative paths start
 * @param terminals which of {@code out} and {@code err} a person is watching
 * @param clusterConfigured whether Hadoop's site files are on the class path
 */
public record Console(
    OutputStream out,
    PrintStream err,
    Path folder,
    Set<Channel> terminals,
    boolean clusterConfigured) {
  /** The two streams. */
  public enum Channel {
    OUT,
    ERR
  }

  /** Returns the surroundings of an embedded call whose streams go to programs or files. */
  public static Console piped(OutputStream out, OutputStream err, Path folder) {
    return new Console(
        out, new PrintStream(err, true, StandardCharsets.UTF_8), folder, Set.of(), false);
  }

  void print(String text) throws IOException {
    out.write(text.getBytes(StandardCharsets.UTF_8));
    out.flush();
  }
}

package dev.millrace.testkit;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.millrace.launcher.build.PipeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that last as long as one run. */
final class TempFolder implements AutoCloseable {
  private final Path root;

  TempFolder() throws IOException {
    root = Files.createTempDirectory("millrace-test");
  }

  /** Writes a file whose name shows {@code label} in error messages. */
  org.apache.hadoop.fs.Path write(String label, String text) throws IOException {
    Path file =
        Files.createTempDirectory(root, "rows")
            .resolve("inline-" + label.replaceAll("\\W", "_") + ".csv");
    return PipeText.localPath(Files.writeString(file, text));
  }

  @Override
  public void close() throws IOException {
    MoreFiles.deleteRecursively(root, RecursiveDeleteOption.ALLOW_INSECURE);
  }
}

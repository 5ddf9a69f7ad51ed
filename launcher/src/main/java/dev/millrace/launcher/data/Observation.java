package dev.millrace.launcher.data;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.job.RunSettings;
import dev.millrace.runtime.job.files.Digest;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * The state of a table's files when a plan was made from them.
 *
 * @param listing a digest of their names, sizes and times; empty if they could not be listed
 */
public record Observation(URI path, String listing) {
  static Observation of(Path path, Configuration given) {
    Configuration conf = new RunSettings(given, List.of(path)).conf();
    try {
      Source anyTable = new Source("", path, Layout.UNSTATED, List.of());
      return new Observation(
          path.toUri(), new Digest().add(TableFiles.list(conf, anyTable)).finish());
    } catch (IOException | MillraceException e) {
      return new Observation(path.toUri(), "");
    }
  }

  /** Whether the files are as they were. */
  public boolean stillHolds(Configuration conf) {
    return !listing.isEmpty() && listing.equals(of(new Path(path), conf).listing());
  }
}

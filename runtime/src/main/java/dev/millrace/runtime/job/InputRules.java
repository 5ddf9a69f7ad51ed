package dev.millrace.runtime.job;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.job.files.HadoopFiles;
import dev.millrace.runtime.job.publish.Destination;
import java.io.File;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Checks, before any job starts, that each table is there and that no output overlaps it. */
final class InputRules {
  private final HadoopFiles files;
  private final Configuration conf;
  private final List<Destination> destinations;

  InputRules(HadoopFiles files, Configuration conf, List<Destination> destinations) {
    this.files = files;
    this.conf = conf;
    this.destinations = destinations;
  }

  void check(Collection<Source> sources) throws IOException {
    boolean replacesSomething = false;
    for (Destination destination : destinations) {
      replacesSomething |= files.exists(destination.path());
    }
    for (Source source : sources) {
      checkApart(source, source.path());
      checkIsStored(source);
      // Listing fails for a missing table, and shows where a glob or a link leads.
      if (replacesSomething || !files.exists(source.path())) {
        for (DataFile file : TableFiles.list(conf, source)) {
          checkApart(source, file.path());
        }
      }
    }
  }

  /** A pipe has no length, so it would pass for an empty file. */
  private void checkIsStored(Source source) throws IOException {
    Path path = files.fileSystem(source.path()).makeQualified(source.path());
    File local = FileAccess.localFile(path);
    if (FileAccess.isLocal(path) && local.exists() && !local.isFile() && !local.isDirectory()) {
      throw new MillraceException(
          "table "
              + source.name()
              + ": "
              + local
              + " is a pipe or a device, which tasks cannot read; save its rows to a file first");
    }
  }

  private void checkApart(Source source, Path path) throws IOException {
    if (destinations.isEmpty()) {
      return;
    }
    Path input = files.canonical(path);
    for (Destination destination : destinations) {
      if (HadoopFiles.isWithin(input, destination.path())
          || HadoopFiles.isWithin(destination.path(), input)) {
        throw new MillraceException(
            destination
                + " overlaps table '"
                + source.name()
                + "' at "
                + FileAccess.display(path)
                + "; choose another path");
      }
    }
  }
}

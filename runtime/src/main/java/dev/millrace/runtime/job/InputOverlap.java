package dev.millrace.runtime.job;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.job.files.HadoopFiles;
import dev.millrace.runtime.job.publish.Destination;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Refuses outputs that would replace an input, or that the next run would read as one. */
final class InputOverlap {
  private final HadoopFiles files;
  private final Configuration conf;
  private final List<Destination> destinations;

  InputOverlap(HadoopFiles files, Configuration conf, List<Destination> destinations) {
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
      check(source, source.path());
      if (replacesSomething) {
        // A glob or a link may lead into an output.
        for (DataFile file : TableFiles.list(conf, source)) {
          check(source, file.path());
        }
      }
    }
  }

  private void check(Source source, Path path) throws IOException {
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

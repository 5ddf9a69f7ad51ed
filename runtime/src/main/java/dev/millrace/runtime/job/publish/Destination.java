package dev.millrace.runtime.job.publish;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.job.files.HadoopFiles;
import java.util.List;
import org.apache.hadoop.fs.Path;

/** Where an output goes, and the hidden folder beside it in which runs prepare it. */
public final class Destination {
  private final String name;
  private final Path path;
  private final List<String> partitionColumns;

  /** Describes an output at a {@linkplain HadoopFiles#canonical canonical} path. */
  public Destination(String name, Path path, List<String> partitionColumns) {
    if (path.isRoot()) {
      throw new MillraceException("output '" + name + "' cannot be the root of a file system");
    }
    this.name = name;
    this.path = path;
    this.partitionColumns = List.copyOf(partitionColumns);
  }

  /** The output's folder. */
  public Path path() {
    return path;
  }

  List<String> partitionColumns() {
    return partitionColumns;
  }

  /** Holds the output's lock, and a folder for each run that has unfinished work. */
  Path workFolder() {
    return HadoopFiles.child(path.getParent(), "." + path.getName() + ".millrace");
  }

  @Override
  public String toString() {
    return "output '" + name + "' at " + FileAccess.display(path);
  }
}

package dev.millrace.runtime.job.publish;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.job.files.HadoopFiles;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** Decides whether a run may write where it was told to. */
final class OutputRules {
  static final String SUCCESS = "_SUCCESS";
  private static final Set<String> MARKERS =
      Set.of(SUCCESS, "_metadata", "_common_metadata", ".DS_Store");

  private final HadoopFiles files;
  private final boolean overwrite;

  OutputRules(HadoopFiles files, boolean overwrite) {
    this.files = files;
    this.overwrite = overwrite;
  }

  static void checkApart(List<Destination> destinations) {
    for (Destination outer : destinations) {
      for (Destination inner : destinations) {
        if (outer != inner && HadoopFiles.isWithin(inner.path(), outer.path())) {
          throw new MillraceException(inner + " overlaps " + outer + "; give each its own folder");
        }
      }
    }
  }

  /** Refuses a destination that exists, unless it is an earlier output and may be replaced. */
  void checkReplaceable(Destination destination) throws IOException {
    Path path = destination.path();
    if (!files.exists(path)) {
      return;
    }
    if (!files.fileSystem(path).getFileStatus(path).isDirectory()) {
      throw new MillraceException(
          destination + " is a file, and an output is a folder; choose another path");
    }
    checkHoldsOnlyOutput(destination, path);
    if (!overwrite) {
      throw new MillraceException(destination + " already exists; pass --overwrite to replace it");
    }
    if (!destination.partitionColumns().isEmpty()) {
      checkSameLayout(destination, path, 0);
    }
  }

  private void checkHoldsOnlyOutput(Destination destination, Path folder) throws IOException {
    for (FileStatus entry : files.list(folder)) {
      String name = entry.getPath().getName();
      if (entry.isDirectory() && name.indexOf('=') > 0) {
        checkHoldsOnlyOutput(destination, entry.getPath());
      } else if (entry.isDirectory() || !(name.startsWith("part-") || isMarker(name))) {
        throw new MillraceException(
            destination
                + " holds "
                + FileAccess.display(entry.getPath())
                + ", which no run wrote, so it will not be replaced; choose another path");
      }
    }
  }

  /** Partitions that are kept must be readable together with the new ones. */
  private void checkSameLayout(Destination destination, Path folder, int depth) throws IOException {
    List<String> columns = destination.partitionColumns();
    for (FileStatus entry : files.list(folder)) {
      String name = entry.getPath().getName();
      if (entry.isDirectory()
          && depth < columns.size()
          && isPartitionOf(columns.get(depth), name)) {
        checkSameLayout(destination, entry.getPath(), depth + 1);
      } else if (entry.isDirectory() || (depth < columns.size() && !isMarker(name))) {
        throw new MillraceException(
            destination
                + " holds "
                + FileAccess.display(entry.getPath())
                + ", so it is not partitioned by "
                + String.join(", ", columns)
                + "; delete it or choose another path");
      }
    }
  }

  private static boolean isPartitionOf(String column, String folderName) {
    String spelt = folderName.substring(0, folderName.indexOf('='));
    // An escaped name is taken on trust.
    return spelt.equalsIgnoreCase(column) || spelt.contains("%");
  }

  private static boolean isMarker(String name) {
    return MARKERS.contains(name) || (name.startsWith(".") && name.endsWith(".crc"));
  }
}

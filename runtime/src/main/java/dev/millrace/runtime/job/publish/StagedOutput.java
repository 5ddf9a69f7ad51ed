package dev.millrace.runtime.job.publish;

import dev.millrace.runtime.job.files.HadoopFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** One run's new version of an output, assembled beside the destination. */
public final class StagedOutput {
  private final HadoopFiles files;
  private final Destination destination;
  private final Path runFolder;
  private int gathered;

  StagedOutput(HadoopFiles files, Destination destination, String runId) {
    this.files = files;
    this.destination = destination;
    this.runFolder = new Path(destination.workFolder(), runId);
  }

  /** A private folder on the output's device, from which files need no copying. */
  public Path runFolder() {
    return runFolder;
  }

  /** The folder that will become the output. */
  public Path folder() {
    return new Path(runFolder, "new");
  }

  /** Moves in the part files and partition folders that one job wrote, if it wrote any. */
  public void gather(Path written) throws IOException {
    if (files.exists(written)) {
      merge(written, folder(), gathered++);
    }
  }

  private void merge(Path from, Path into, int batch) throws IOException {
    if (!files.exists(into)) {
      files.move(from, into);
      return;
    }
    for (FileStatus entry : files.list(from)) {
      String name = entry.getPath().getName();
      if (entry.isDirectory()) {
        merge(entry.getPath(), HadoopFiles.child(into, name), batch);
      } else {
        // Each job numbers its parts from zero.
        files.move(
            entry.getPath(),
            HadoopFiles.child(into, name.replace("part-", "part-x" + batch + "-")));
      }
    }
  }

  void clear() throws IOException {
    files.delete(folder());
    files.delete(new Path(runFolder, "journal"));
  }

  /** Marks the output as complete, and returns what must move, with the marker last. */
  List<Replacement> seal() throws IOException {
    Path marker = new Path(folder(), OutputRules.SUCCESS);
    files.fileSystem(marker).create(marker, true).close();
    List<Replacement> replacements = new ArrayList<>();
    int depth = destination.partitionColumns().size();
    if (depth > 0 && files.exists(destination.path())) {
      addPartitions(folder(), destination.path(), depth, replacements);
      add(marker, new Path(destination.path(), OutputRules.SUCCESS), replacements);
    } else {
      add(folder(), destination.path(), replacements);
    }
    return replacements;
  }

  private void addPartitions(Path staged, Path target, int depth, List<Replacement> replacements)
      throws IOException {
    if (depth == 0 || !files.exists(target)) {
      add(staged, target, replacements);
      return;
    }
    for (FileStatus entry : files.list(staged)) {
      if (entry.isDirectory()) {
        addPartitions(
            entry.getPath(),
            HadoopFiles.child(target, entry.getPath().getName()),
            depth - 1,
            replacements);
      }
    }
  }

  private void add(Path staged, Path target, List<Replacement> replacements) {
    replacements.add(
        new Replacement(staged, target, new Path(runFolder, "old-" + replacements.size())));
  }
}

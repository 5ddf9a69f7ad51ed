package dev.millrace.runtime.job.publish;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.job.files.HadoopFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Path;

/**
 * The renames that publish a run, written down before the first is made. Each output has a copy.
 * While the first output's copy exists the run counts as unpublished, and whoever finds any copy
 * undoes all the renames; deleting that one file commits them.
 */
final class Journal {
  private static final String FILE_NAME = "journal";

  private final HadoopFiles files;
  private final List<Path> runFolders;
  private final List<Replacement> replacements;

  /**
   * Creates a journal.
   *
   * @param runFolders the run's folder beside each output
   * @param replacements in the order in which new files should appear
   */
  Journal(HadoopFiles files, List<Path> runFolders, List<Replacement> replacements) {
    this.files = files;
    this.runFolders = runFolders;
    this.replacements = replacements;
  }

  /** Reads the journal of a run that ended while publishing, if this folder is of such a run. */
  static Optional<Journal> findUncommitted(HadoopFiles files, Path runFolder) throws IOException {
    List<String> fields = files.readRecord(new Path(runFolder, FILE_NAME));
    if (fields.isEmpty()) {
      return Optional.empty();
    }
    int foldersEnd = 1 + Integer.parseInt(fields.get(0));
    List<Path> folders = new ArrayList<>();
    fields.subList(1, foldersEnd).forEach(uri -> folders.add(Replacement.pathOf(uri)));
    if (!folders.contains(runFolder)) {
      throw new MillraceException(
          FileAccess.display(runFolder)
              + " holds outputs of an interrupted run, and has been moved since; move it back or delete it");
    }
    List<Replacement> replacements = new ArrayList<>();
    for (int start = foldersEnd; start < fields.size(); start += Replacement.FIELDS) {
      replacements.add(Replacement.fromFields(fields.subList(start, start + Replacement.FIELDS)));
    }
    Journal journal = new Journal(files, folders, replacements);
    return journal.isUncommitted() ? Optional.of(journal) : Optional.empty();
  }

  List<Path> runFolders() {
    return runFolders;
  }

  boolean isUncommitted() throws IOException {
    return files.exists(decidingCopy());
  }

  /** All old files go before any new one comes, so that a reader never sees both. */
  void apply() throws IOException {
    List<String> fields = new ArrayList<>(List.of(Integer.toString(runFolders.size())));
    runFolders.forEach(folder -> fields.add(folder.toUri().toString()));
    replacements.forEach(replacement -> fields.addAll(replacement.toFields()));
    for (Path folder : reversed(runFolders)) {
      files.writeRecord(new Path(folder, FILE_NAME), fields);
    }
    for (Replacement replacement : reversed(replacements)) {
      replacement.setOldAside(files);
    }
    for (Replacement replacement : replacements) {
      replacement.moveNewIn(files);
    }
    files.delete(decidingCopy());
  }

  /** Puts the old outputs back. It may be interrupted and repeated. */
  void undo() throws IOException {
    for (Replacement replacement : reversed(replacements)) {
      replacement.takeNewBack(files);
    }
    for (Replacement replacement : replacements) {
      replacement.restoreOld(files);
    }
    files.delete(decidingCopy());
  }

  private Path decidingCopy() {
    return new Path(runFolders.get(0), FILE_NAME);
  }

  private static <T> List<T> reversed(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.reverse(copy);
    return copy;
  }
}

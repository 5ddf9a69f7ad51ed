package dev.millrace.runtime.job.publish;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.job.files.Cleanup;
import dev.millrace.runtime.job.files.FolderLock;
import dev.millrace.runtime.job.files.FolderLocks;
import dev.millrace.runtime.job.files.HadoopFiles;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** Holds a run's destinations from its start to its end, and publishes to all of them at once. */
public final class Publisher implements Closeable {
  private final HadoopFiles files;
  private final OutputRules rules;
  private final List<Destination> destinations;
  private final Map<Path, FolderLock> locks = new LinkedHashMap<>();
  private final Map<Destination, StagedOutput> staged = new LinkedHashMap<>();
  private boolean holdsOldOutputs;

  /** Prepares to publish; nothing is touched yet. */
  public Publisher(HadoopFiles files, List<Destination> destinations, boolean overwrite) {
    OutputRules.checkApart(destinations);
    this.files = files;
    this.rules = new OutputRules(files, overwrite);
    this.destinations = List.copyOf(destinations);
  }

  /**
   * Locks the destinations, undoes and clears what earlier runs left, and checks that each may be
   * written.
   *
   * @param runId names this run's folders, which are kept if an earlier attempt left them
   */
  public void claim(String runId) throws IOException {
    for (Destination destination : destinations) {
      locks.put(destination.workFolder(), lock(destination.workFolder(), destination.toString()));
    }
    for (Destination destination : destinations) {
      clearLeftovers(destination.workFolder(), runId);
    }
    for (Destination destination : destinations) {
      StagedOutput output = new StagedOutput(files, destination, runId);
      output.clear();
      staged.put(destination, output);
    }
    checkReplaceable();
  }

  private FolderLock lock(Path workFolder, String what) throws IOException {
    return FolderLocks.tryLock(files, workFolder)
        .orElseThrow(
            () ->
                new MillraceException(
                    what
                        + " is being written by another run; wait for it to end, or choose another path"));
  }

  private void clearLeftovers(Path workFolder, String runId) throws IOException {
    for (FileStatus entry : files.list(workFolder)) {
      if (entry.isDirectory()) {
        Optional<Journal> journal = Journal.findUncommitted(files, entry.getPath());
        if (journal.isPresent()) {
          undoWithLocks(journal.get(), 0);
        }
        if (!entry.getPath().getName().equals(runId)) {
          files.delete(entry.getPath());
        }
      }
    }
  }

  /** The interrupted run may have had outputs that this one has not. */
  @SuppressWarnings("try")
  private void undoWithLocks(Journal journal, int next) throws IOException {
    if (next == journal.runFolders().size()) {
      if (journal.isUncommitted()) {
        journal.undo();
      }
      return;
    }
    Path workFolder = journal.runFolders().get(next).getParent();
    try (FolderLock borrowed =
        locks.containsKey(workFolder) ? null : lock(workFolder, FileAccess.display(workFolder))) {
      undoWithLocks(journal, next + 1);
    }
  }

  private void checkReplaceable() throws IOException {
    for (Destination destination : destinations) {
      rules.checkReplaceable(destination);
    }
  }

  /** The new version of a claimed destination. */
  public StagedOutput staged(Destination destination) {
    return Objects.requireNonNull(staged.get(destination));
  }

  /** Moves all staged outputs into place. If that fails, the old ones are put back. */
  public void publish() throws IOException {
    if (destinations.isEmpty()) {
      return;
    }
    for (FolderLock lock : locks.values()) {
      lock.checkHeld();
    }
    // Hours may have passed since the first check.
    checkReplaceable();
    List<Path> runFolders = new ArrayList<>();
    List<Replacement> replacements = new ArrayList<>();
    for (StagedOutput output : staged.values()) {
      runFolders.add(output.runFolder());
      replacements.addAll(output.seal());
    }
    applyOrUndo(new Journal(files, runFolders, replacements));
  }

  private void applyOrUndo(Journal journal) throws IOException {
    holdsOldOutputs = true;
    try {
      journal.apply();
      holdsOldOutputs = false;
    } catch (IOException failure) {
      try {
        journal.undo();
      } catch (IOException e) {
        throw new MillraceException(
            "cannot publish the outputs ("
                + failure.getMessage()
                + ") or put the old ones back ("
                + e.getMessage()
                + "); they are safe in "
                + FileAccess.display(journal.runFolders().get(0))
                + ", and the next run will restore them",
            failure);
      }
      holdsOldOutputs = false;
      throw failure;
    }
  }

  /** Deletes this run's folders, unless the old outputs are still waiting in them. */
  public void discardWork() throws IOException {
    if (!holdsOldOutputs) {
      for (StagedOutput output : staged.values()) {
        files.delete(output.runFolder());
      }
    }
  }

  /** Releases the destinations. */
  @Override
  public void close() throws IOException {
    Cleanup.closeAll(new ArrayList<>(locks.values()));
    locks.clear();
  }
}

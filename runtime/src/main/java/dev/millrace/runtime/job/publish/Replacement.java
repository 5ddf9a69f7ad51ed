package dev.millrace.runtime.job.publish;

import dev.millrace.runtime.job.files.HadoopFiles;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.fs.Path;

/** One file or folder to publish: the old one is set aside, and later the new one moved in. */
final class Replacement {
  static final int FIELDS = 3;

  private final Path staged;
  private final Path target;
  private final Path backup;

  Replacement(Path staged, Path target, Path backup) {
    this.staged = staged;
    this.target = target;
    this.backup = backup;
  }

  static Replacement fromFields(List<String> fields) {
    return new Replacement(pathOf(fields.get(0)), pathOf(fields.get(1)), pathOf(fields.get(2)));
  }

  static Path pathOf(String uri) {
    return new Path(URI.create(uri));
  }

  List<String> toFields() {
    return List.of(staged.toUri().toString(), target.toUri().toString(), backup.toUri().toString());
  }

  void setOldAside(HadoopFiles files) throws IOException {
    if (files.exists(target)) {
      // What was private stays private.
      files
          .fileSystem(staged)
          .setPermission(staged, files.fileSystem(target).getFileStatus(target).getPermission());
      files.rename(target, backup);
    }
  }

  void moveNewIn(HadoopFiles files) throws IOException {
    files.rename(staged, target);
  }

  /** Undoes {@link #moveNewIn}, if it happened. */
  void takeNewBack(HadoopFiles files) throws IOException {
    // If someone deleted the staging folder, the target may be the old output.
    if (files.exists(staged.getParent()) && !files.exists(staged) && files.exists(target)) {
      files.rename(target, staged);
    }
  }

  /** Undoes {@link #setOldAside}, if it happened. */
  void restoreOld(HadoopFiles files) throws IOException {
    if (files.exists(backup)) {
      files.rename(backup, target);
    }
  }
}

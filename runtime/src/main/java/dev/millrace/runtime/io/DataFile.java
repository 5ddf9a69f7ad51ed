package dev.millrace.runtime.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.fs.Path;

/** One file of a table. */
public final class DataFile {
  private final Path path;
  private final long length;
  private final long modified;
  private final List<String> partitionFolders;

  /** Describes a file that lies in these {@code column=value} folders, one per partition column. */
  public DataFile(Path path, long length, long modified, List<String> partitionFolders) {
    this.path = path;
    this.length = length;
    this.modified = modified;
    this.partitionFolders = partitionFolders;
  }

  /** The file's qualified path. */
  public Path path() {
    return path;
  }

  /** Its size in bytes. */
  public long length() {
    return length;
  }

  /** When it was last changed, in milliseconds since 1970. */
  public long modified() {
    return modified;
  }

  /** The names of its partition folders, in the order of the partition columns. */
  public List<String> partitionFolders() {
    return partitionFolders;
  }

  void write(DataOutput out) throws IOException {
    Wire.writePath(out, path);
    out.writeLong(length);
    out.writeLong(modified);
    Wire.writeTexts(out, partitionFolders);
  }

  static DataFile read(DataInput in) throws IOException {
    return new DataFile(Wire.readPath(in), in.readLong(), in.readLong(), Wire.readTexts(in));
  }

  /** Returns the path as a message shows it. */
  @Override
  public String toString() {
    return FileAccess.display(path);
  }
}

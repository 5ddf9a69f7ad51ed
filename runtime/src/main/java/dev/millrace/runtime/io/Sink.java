package dev.millrace.runtime.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.apache.hadoop.fs.Path;

/** Where a job puts rows of one class: a folder of part files below the job's own folder. */
public final class Sink {
  private final String name;
  private final Layout layout;

  /** Describes an output. Its name must be unique within the job. */
  public Sink(String name, Layout layout) {
    this.name = name;
    this.layout = layout;
  }

  /** Describes rows that a later job reads through {@link Source#intermediate}. */
  public static Sink intermediate(String name) {
    return new Sink(name, Layout.INTERMEDIATE);
  }

  /** The output's name. */
  public String name() {
    return name;
  }

  /** How the rows are stored. */
  public Layout layout() {
    return layout;
  }

  /** Returns this sink's folder within a job's folder, whatever characters its name holds. */
  public Path folderIn(Path jobFolder) {
    return new Path(jobFolder, "to-" + PartitionNames.escape(name));
  }

  /** Writes this description. */
  public void write(DataOutput out) throws IOException {
    Wire.writeText(out, name);
    layout.write(out);
  }

  /** Reads what {@link #write} wrote. */
  public static Sink read(DataInput in) throws IOException {
    return new Sink(Wire.readText(in), Layout.read(in));
  }
}

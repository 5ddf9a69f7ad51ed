package dev.millrace.runtime.io;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * A range of a file's bytes. Its format moves both ends to row boundaries, so that slices which
 * cover a file give each of its rows once.
 */
public final class Slice {
  /** What a slice's ends mean. */
  public enum Kind {
    /** The ends fall anywhere. */
    CUT,
    /** The ends are known to be row boundaries. */
    EXACT,
    /** About this many bytes are wanted from about here, and bad rows do not matter. */
    SAMPLE
  }

  private final DataFile file;
  private final long start;
  private final long end;
  private final Kind kind;

  /** Describes the bytes from {@code start} up to {@code end}. */
  public Slice(DataFile file, long start, long end, Kind kind) {
    this.file = file;
    this.start = start;
    this.end = end;
    this.kind = kind;
  }

  /** Returns all of a file. */
  public static Slice whole(DataFile file) {
    return new Slice(file, 0, file.length(), Kind.EXACT);
  }

  /** The file. */
  public DataFile file() {
    return file;
  }

  /** The offset of the first byte. */
  public long start() {
    return start;
  }

  /** The offset behind the last byte. */
  public long end() {
    return end;
  }

  /** The number of bytes. */
  public long length() {
    return end - start;
  }

  /** What the ends mean. */
  public Kind kind() {
    return kind;
  }

  /** Whether this is only a sample. */
  public boolean isSample() {
    return kind == Kind.SAMPLE;
  }

  /** Writes this description. */
  public void write(DataOutput out) throws IOException {
    file.write(out);
    out.writeLong(start);
    out.writeLong(end);
    out.writeUTF(kind.name());
  }

  /** Reads what {@link #write} wrote. */
  public static Slice read(DataInput in) throws IOException {
    return new Slice(DataFile.read(in), in.readLong(), in.readLong(), Kind.valueOf(in.readUTF()));
  }

  @Override
  public String toString() {
    return file + ":" + start + "+" + length();
  }
}

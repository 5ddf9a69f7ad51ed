package dev.millrace.runtime.shuffle;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.sort.Keys;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/**
 * A composite key as order-preserving bytes: a route of four bytes, the partition columns, a tag
 * for the side, and the order columns. The route picks the reducer; with the partition columns it
 * makes up the group.
 */
public class EncodedKey implements WritableComparable<EncodedKey> {
  /** The size of the route. */
  public static final int ROUTE_BYTES = Integer.BYTES;

  final ByteSink content = new ByteSink();
  int groupLength;

  /** Creates an empty key. */
  public EncodedKey() {}

  /** The array whose first {@link #length} bytes are the key. */
  public final byte[] bytes() {
    return content.bytes();
  }

  /** The key's size. */
  public final int length() {
    return content.length();
  }

  /** The size of the route and the partition columns. */
  public final int groupLength() {
    return groupLength;
  }

  /** The route, which {@link Routes} explains. */
  public final int route() {
    return Routes.at(content.bytes(), 0);
  }

  /** Sends the key another way. */
  public final void setRoute(int route) {
    byte[] bytes = content.bytes();
    bytes[0] = (byte) (route >>> 24);
    bytes[1] = (byte) (route >>> 16);
    bytes[2] = (byte) (route >>> 8);
    bytes[3] = (byte) route;
  }

  /** Takes the bytes of a key, of which the first {@code groupLength} are its group. */
  public final void set(byte[] bytes, int from, int length, int groupLength) {
    content.setLength(0);
    Keys.append(content, bytes, from, length);
    this.groupLength = groupLength;
  }

  @Override
  public final void write(DataOutput out) throws IOException {
    WritableUtils.writeVInt(out, groupLength);
    WritableUtils.writeVInt(out, length());
    out.write(bytes(), 0, length());
  }

  @Override
  public final void readFields(DataInput in) throws IOException {
    groupLength = WritableUtils.readVInt(in);
    int length = WritableUtils.readVInt(in);
    content.setLength(0);
    in.readFully(content.reserve(length), 0, length);
    content.setLength(length);
  }

  @Override
  public final int compareTo(EncodedKey other) {
    return WritableComparator.compareBytes(bytes(), 0, length(), other.bytes(), 0, other.length());
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof EncodedKey && compareTo((EncodedKey) other) == 0;
  }

  @Override
  public final int hashCode() {
    return WritableComparator.hashBytes(bytes(), length());
  }

  /** Orders whole keys. It keeps no state, so tasks may share it. */
  public static final class SortComparator extends WritableComparator {
    /** For Hadoop. */
    public SortComparator() {
      super(EncodedKey.class);
    }

    @Override
    public int compare(
        byte[] left, int leftAt, int leftSize, byte[] right, int rightAt, int rightSize) {
      int leftHeader = headerSize(left, leftAt);
      int rightHeader = headerSize(right, rightAt);
      return compareBytes(
          left,
          leftAt + leftHeader,
          leftSize - leftHeader,
          right,
          rightAt + rightHeader,
          rightSize - rightHeader);
    }
  }

  /** Orders groups, for a secondary sort. It keeps no state, so tasks may share it. */
  public static final class GroupingComparator extends WritableComparator {
    /** For Hadoop. */
    public GroupingComparator() {
      super(EncodedKey.class);
    }

    @Override
    public int compare(
        byte[] left, int leftAt, int leftSize, byte[] right, int rightAt, int rightSize) {
      try {
        return compareBytes(
            left,
            leftAt + headerSize(left, leftAt),
            readVInt(left, leftAt),
            right,
            rightAt + headerSize(right, rightAt),
            readVInt(right, rightAt));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    @SuppressWarnings("rawtypes") // As Hadoop declares it.
    public int compare(WritableComparable leftKey, WritableComparable rightKey) {
      EncodedKey left = (EncodedKey) leftKey;
      EncodedKey right = (EncodedKey) rightKey;
      return compareBytes(left.bytes(), 0, left.groupLength, right.bytes(), 0, right.groupLength);
    }
  }

  private static int headerSize(byte[] bytes, int at) {
    int first = WritableUtils.decodeVIntSize(bytes[at]);
    return first + WritableUtils.decodeVIntSize(bytes[at + first]);
  }
}

package dev.millrace.runtime.io.write;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.io.RowWriter;
import dev.millrace.runtime.row.Row;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Rows that wait on the local disk, in buckets such that a partition's rows share one. */
final class Overflow implements Closeable {
  static final int BUCKETS = 32;

  private static final int BUFFER_BYTES = 1 << 15;

  private static final class Bucket {
    final FileChannel file;
    final DataOutputStream out;
    long rows;

    Bucket() throws IOException {
      file =
          FileChannel.open(
              Files.createTempFile("millrace-partitions", null),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
      out =
          new DataOutputStream(
              new BufferedOutputStream(Channels.newOutputStream(file), BUFFER_BYTES));
    }
  }

  private final int depth;
  private final Map<Integer, Bucket> buckets = new HashMap<>();
  private final ByteSink encoded = new ByteSink();

  Overflow(int depth) {
    this.depth = depth;
  }

  /** Returns an overflow that spreads the partitions of one of these buckets anew. */
  Overflow deeper() {
    return new Overflow(depth + 1);
  }

  void add(ByteSink partition, Row row) throws IOException {
    int number = bucketOf(partition);
    Bucket bucket = buckets.get(number);
    if (bucket == null) {
      bucket = new Bucket();
      buckets.put(number, bucket);
    }
    encoded.setLength(0);
    row.write(encoded);
    bucket.out.writeInt(encoded.length());
    bucket.out.write(encoded.bytes(), 0, encoded.length());
    bucket.rows++;
  }

  private int bucketOf(ByteSink partition) {
    long hash = depth;
    for (int at = 0; at < partition.length(); at++) {
      hash = (hash + partition.bytes()[at] + 1) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return Math.floorMod(hash, BUCKETS);
  }

  boolean has(int bucket) {
    return buckets.containsKey(bucket);
  }

  /** Passes a bucket's rows to a writer, through {@code row}, in the order they came. */
  void replay(int number, Row row, RowWriter writer) throws IOException {
    Bucket bucket = Objects.requireNonNull(buckets.get(number));
    bucket.out.flush();
    ByteSource source = new ByteSource();
    try (DataInputStream in =
        new DataInputStream(
            new BufferedInputStream(
                Channels.newInputStream(bucket.file.position(0)), BUFFER_BYTES))) {
      encoded.setLength(0);
      for (long left = bucket.rows; left > 0; left--) {
        int length = in.readInt();
        in.readFully(encoded.reserve(length), 0, length);
        row.read(source.reset(encoded.bytes(), 0));
        writer.write(row);
      }
    }
  }

  @Override
  public void close() throws IOException {
    Parts.closeAll(
        buckets.values().stream().map(bucket -> bucket.file).collect(Collectors.toList()));
    buckets.clear();
  }
}

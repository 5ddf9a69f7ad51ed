package dev.millrace.runtime.io.read;

import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.format.Formats;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;

/** Cuts a table's files into the work of map tasks. */
public final class Splits {
  /** Hadoop's cap on the size of a split, which is always honoured. */
  public static final String MAX_BYTES = "mapreduce.input.fileinputformat.split.maxsize";

  private static final long SMALLEST_WORTH_A_TASK = 4L << 20;
  private static final long LARGEST_EMBEDDED = 192L << 20;

  /** Opening a file takes about as long as reading this much. */
  private static final long OPENING_BYTES = 8 << 10;

  private Splits() {}

  /** Returns the split size that gives each of {@code slots} tasks at a time an equal share. */
  public static long evenSize(long totalBytes, int slots) {
    long waves = Math.max(1, ceilDiv(totalBytes, slots * LARGEST_EMBEDDED));
    return Math.max(SMALLEST_WORTH_A_TASK, ceilDiv(totalBytes, slots * waves));
  }

  /** Returns the work of reading these files, in bytes: what {@link #evenSize} takes. */
  public static long weight(List<DataFile> files) {
    long weight = 0;
    for (DataFile file : files) {
      weight += file.length() == 0 ? 0 : file.length() + OPENING_BYTES;
    }
    return weight;
  }

  /**
   * Returns splits of equal size, at most about {@code wantedBytes} each. Small files are combined
   * and large ones cut. A table without data has no splits.
   */
  public static List<TableSplit> plan(
      Configuration conf, int input, Source source, List<DataFile> files, long wantedBytes)
      throws IOException {
    long cap = Math.max(1, conf.getLong(MAX_BYTES, Long.MAX_VALUE));
    long weight = weight(files);
    long size = Math.min(cap, ceilDiv(weight, Math.max(1, ceilDiv(weight, wantedBytes))));
    Formats formats = new Formats(conf, source.layout());
    List<TableSplit> splits = new ArrayList<>();
    List<Slice> slices = new ArrayList<>();
    long room = size;
    for (DataFile file : files) {
      long start = 0;
      while (start < file.length()) {
        long rest = file.length() - start;
        // A sliver is not worth a cut, unless the cap demands it.
        boolean fits = rest <= room || (rest <= room + size / 16 && size - room + rest <= cap);
        boolean cut = !fits && formats.of(file).isSplittable(source.layout(), file);
        long end = cut ? start + room : file.length();
        slices.add(
            start == 0 && !cut ? Slice.whole(file) : new Slice(file, start, end, Slice.Kind.CUT));
        room -= end - start + (cut ? 0 : OPENING_BYTES);
        start = end;
        if (room <= 0) {
          splits.add(new TableSplit(input, splits.size(), source, slices, hosts(conf, slices)));
          slices.clear();
          room = size;
        }
      }
    }
    if (!slices.isEmpty()) {
      splits.add(new TableSplit(input, splits.size(), source, slices, hosts(conf, slices)));
    }
    return splits;
  }

  /** Returns one split that reads all these files in order, with no guessed boundary. */
  public static TableSplit whole(int input, Source source, List<DataFile> files) {
    List<Slice> slices = new ArrayList<>();
    for (DataFile file : files) {
      if (file.length() > 0) {
        slices.add(Slice.whole(file));
      }
    }
    return new TableSplit(input, 0, source, slices, List.of());
  }

  /**
   * Returns one split of up to {@code count} evenly scattered slices, the same on every call. Its
   * length over that of the files is about the share of rows that it gives. Bad rows are left out.
   */
  public static TableSplit sample(
      Configuration conf, int input, Source source, List<DataFile> files, int count, long bytesEach)
      throws IOException {
    long total = files.stream().mapToLong(DataFile::length).sum();
    boolean takesAll = total <= count * bytesEach;
    long stride = Math.max(1, total / count);
    Formats formats = new Formats(conf, source.layout());
    List<Slice> slices = new ArrayList<>();
    long next = 0;
    for (DataFile file : files) {
      long length = file.length();
      if (takesAll && length > 0) {
        slices.add(new Slice(file, 0, length, Slice.Kind.SAMPLE));
      } else if (next < length) {
        long points = ceilDiv(length - next, stride);
        if (length > bytesEach && formats.of(file).isSplittable(source.layout(), file)) {
          for (long start = next; start < length; start += stride) {
            slices.add(
                new Slice(file, start, Math.min(length, start + bytesEach), Slice.Kind.SAMPLE));
          }
        } else {
          slices.add(new Slice(file, 0, Math.min(length, points * bytesEach), Slice.Kind.SAMPLE));
        }
        next += points * stride;
      }
      next -= length;
    }
    return new TableSplit(input, 0, source, slices, List.of());
  }

  /**
   * Returns these splits with every guessed row boundary replaced by a true one, for a job whose
   * failure {@link Retry#WITH_EXACT_SPLITS} cures. It reads each file that was cut.
   */
  public static List<TableSplit> exact(Configuration conf, List<TableSplit> splits)
      throws IOException {
    return ExactSplits.of(conf, splits);
  }

  private static List<String> hosts(Configuration conf, List<Slice> slices) throws IOException {
    Slice largest = Collections.max(slices, Comparator.comparingLong(Slice::length));
    DataFile file = largest.file();
    if (FileAccess.isLocal(file.path())) {
      return List.of();
    }
    BlockLocation[] blocks =
        FileAccess.fileSystem(conf, file.path())
            .getFileBlockLocations(file.path(), largest.start() + largest.length() / 2, 1);
    return blocks.length == 0 ? List.of() : List.of(blocks[0].getHosts());
  }

  private static long ceilDiv(long dividend, long divisor) {
    return -Math.floorDiv(-dividend, divisor);
  }
}

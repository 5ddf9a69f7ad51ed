package dev.millrace.runtime.task;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.read.Splits;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.skew.InputSample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;

/** Runs a job's own mappers over fixed, scattered slices of their inputs, and keeps the keys. */
final class Sampler {
  private static final long SLICE_BYTES = 16 << 10;
  private static final int SLICES_PER_REDUCER = 8;
  private static final int FEWEST_SLICES = 32;
  private static final int MOST_SLICES = 1024;

  private final Configuration conf;
  private final Map<Integer, List<TableSplit>> splitsByInput = new TreeMap<>();
  private Map<Integer, InputSample> samples = Map.of();
  private int slicesTaken;

  Sampler(Configuration conf, List<TableSplit> splits) {
    this.conf = conf;
    for (TableSplit split : splits) {
      splitsByInput.computeIfAbsent(split.input(), unused -> new ArrayList<>()).add(split);
    }
  }

  /** Returns a sample of each input that is large enough to divide keys among these reducers. */
  List<InputSample> samples(int reducers) throws IOException {
    int slices =
        Math.max(
            FEWEST_SLICES,
            Math.min(MOST_SLICES / SLICES_PER_REDUCER, reducers) * SLICES_PER_REDUCER);
    if (slices > slicesTaken) {
      Map<Integer, InputSample> taken = Collections.synchronizedMap(new TreeMap<>());
      ClientMappers mappers = new ClientMappers(conf);
      for (int input : splitsByInput.keySet()) {
        mappers.add(() -> sample(input, slices, taken));
      }
      mappers.runAll();
      samples = taken;
      slicesTaken = slices;
    }
    return new ArrayList<>(samples.values());
  }

  private long sample(int input, int slices, Map<Integer, InputSample> taken)
      throws IOException, InterruptedException {
    List<TableSplit> splits = splitsOf(input);
    Map<Object, DataFile> files = new LinkedHashMap<>();
    for (TableSplit split : splits) {
      split.slices().forEach(slice -> files.putIfAbsent(slice.file().path(), slice.file()));
    }
    try {
      TableSplit part =
          Splits.sample(
              conf,
              input,
              splits.get(0).source(),
              new ArrayList<>(files.values()),
              slices,
              SLICE_BYTES);
      InputSample sample =
          new InputSample((double) lengthOf(splits) / Math.max(1, part.getLength()));
      long rows = ClientMappers.run(conf, JobSettings.mapper(conf, input), part, sample);
      taken.put(input, sample);
      return rows;
    } catch (MillraceException e) {
      // If the rows were real the job meets the fault too, and reports it with its exact place.
      return 0;
    }
  }

  /** The estimated size of the whole shuffle. */
  long shuffleBytes() throws IOException {
    long bytes = 0;
    for (InputSample sample : samples(1)) {
      bytes += sample.estimatedBytes();
    }
    return bytes;
  }

  /** The most that one mapper will shuffle; judged by its split alone if no sample was taken. */
  long largestMapperBytes() {
    double most = 0;
    for (int input : splitsByInput.keySet()) {
      InputSample sample = samples.get(input);
      double growth =
          sample == null
              ? 1.5
              : sample.estimatedBytes() / (1.0 + (double) lengthOf(splitsOf(input)));
      for (TableSplit split : splitsOf(input)) {
        most = Math.max(most, growth * (double) split.getLength());
      }
    }
    return (long) most;
  }

  /** The size of all inputs. */
  long inputBytes() {
    long bytes = 0;
    for (List<TableSplit> splits : splitsByInput.values()) {
      bytes += lengthOf(splits);
    }
    return bytes;
  }

  private List<TableSplit> splitsOf(int input) {
    return splitsByInput.getOrDefault(input, List.of());
  }

  static long lengthOf(List<TableSplit> splits) {
    long length = 0;
    for (TableSplit split : splits) {
      length += split.getLength();
    }
    return length;
  }
}

package dev.millrace.runtime.io.read;

import dev.millrace.runtime.io.Format;
import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.format.Formats;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Replaces the guessed row boundaries of a job's splits by true ones. */
final class ExactSplits {
  private ExactSplits() {}

  static List<TableSplit> of(Configuration conf, List<TableSplit> splits) throws IOException {
    IdentityHashMap<Slice, Slice> exact = new IdentityHashMap<>();
    List<Slice> ofOneFile = new ArrayList<>();
    List<TableSplit> inOrder = new ArrayList<>(splits);
    inOrder.sort(Comparator.comparingInt(TableSplit::input).thenComparingInt(TableSplit::number));
    for (TableSplit split : inOrder) {
      for (Slice slice : split.slices()) {
        if (slice.kind() != Slice.Kind.CUT) {
          continue;
        }
        ofOneFile.add(slice);
        if (slice.end() == slice.file().length()) {
          Format format = new Formats(conf, split.source().layout()).of(slice.file());
          List<Slice> moved = format.exactSlices(conf, split.source(), ofOneFile);
          for (int index = 0; index < moved.size(); index++) {
            exact.put(ofOneFile.get(index), moved.get(index));
          }
          ofOneFile = new ArrayList<>();
        }
      }
    }
    List<TableSplit> result = new ArrayList<>();
    for (TableSplit split : splits) {
      List<Slice> slices = new ArrayList<>(split.slices());
      slices.replaceAll(slice -> exact.getOrDefault(slice, slice));
      result.add(split.withSlices(slices));
    }
    return result;
  }
}

package dev.millrace.runtime.io.read;

import dev.millrace.runtime.io.Slice;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.Wire;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.jspecify.annotations.Nullable;

/** The work of one map task: slices of one table, for one of the job's map inputs. */
public final class TableSplit extends InputSplit implements Writable {
  private int input;
  private int number;
  private @Nullable Source source;
  private List<Slice> slices = List.of();
  private List<String> hosts = List.of();

  /** For Hadoop, which then calls {@link #readFields}. */
  public TableSplit() {}

  /** Creates the split with this number among those of a map input. */
  public TableSplit(int input, int number, Source source, List<Slice> slices, List<String> hosts) {
    this.input = input;
    this.number = number;
    this.source = source;
    this.slices = List.copyOf(slices);
    this.hosts = List.copyOf(hosts);
  }

  /** The position of the map input among the job's. */
  public int input() {
    return input;
  }

  /**
   * This split's position among those of its input, in file order. It is the same in each attempt.
   */
  public int number() {
    return number;
  }

  /** The table. */
  public Source source() {
    return Objects.requireNonNull(source);
  }

  /** The slices, in order. */
  public List<Slice> slices() {
    return slices;
  }

  TableSplit withSlices(List<Slice> others) {
    return new TableSplit(input, number, source(), others, hosts);
  }

  @Override
  public long getLength() {
    long length = 0;
    for (Slice slice : slices) {
      length += slice.length();
    }
    return length;
  }

  @Override
  public String[] getLocations() {
    return hosts.toArray(new String[0]);
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeInt(input);
    out.writeInt(number);
    source().write(out);
    Wire.writeTexts(out, hosts);
    out.writeInt(slices.size());
    for (Slice slice : slices) {
      slice.write(out);
    }
  }

  @Override
  public void readFields(DataInput in) throws IOException {
    input = in.readInt();
    number = in.readInt();
    source = Source.read(in);
    hosts = Wire.readTexts(in);
    slices = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      slices.add(Slice.read(in));
    }
  }

  @Override
  public String toString() {
    return source().name() + " #" + number + (slices.isEmpty() ? "" : " from " + slices.get(0));
  }
}

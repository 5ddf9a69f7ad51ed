package dev.millrace.runtime.task;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.lookup.BloomBits;
import dev.millrace.runtime.lookup.RowTable;
import dev.millrace.runtime.lookup.RowTableBuilder;
import dev.millrace.runtime.row.Instances;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.Partitioning;
import dev.millrace.runtime.shuffle.Shuffle;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.skew.KeySpread;
import dev.millrace.runtime.skew.RoutePlan;
import dev.millrace.runtime.skew.Routing;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/**
 * The driver's hold on the tasks of one Hadoop job. Before the job is submitted it builds tables
 * and filters, then sets the mappers, then the reducer; afterwards it tells what the tasks did.
 */
public final class JobTasks implements AutoCloseable {
  private static final long LARGEST_FILTER = 16 << 20;

  /** A mapper's buffer is sized from a sample only where that can save this much memory. */
  private static final long WORTH_SIZING = 32 << 20;

  private final Job job;
  private final Configuration conf;
  private final EmbeddedJob shared;
  private final SideData sideData;
  private final MemoryPlan memory;
  private final Map<Class<?>, Long> sideRows = new HashMap<>();
  private @Nullable Sampler sampler;
  private @Nullable KeySpread spread;

  /**
   * Starts the set-up of a job.
   *
   * @param scratch a folder for this job alone, which its tasks can write to
   * @param tasksAtOnce when embedded, the most tasks of all jobs that run at the same time
   */
  public JobTasks(Job job, Path scratch, Map<String, Value> parameters, int tasksAtOnce)
      throws IOException {
    this.job = job;
    conf = job.getConfiguration();
    JobSettings.setScratch(conf, scratch);
    parameters.forEach((name, value) -> Task.setParameter(conf, name, value));
    memory = new MemoryPlan(conf, tasksAtOnce);
    shared = EmbeddedJob.open(conf);
    sideData = new SideData(shared);
  }

  /** Returns a mapper that knows its parameters, to be asked about partitions and bounds. */
  public static <M extends RowMapper<?, ?>> M onClient(
      Class<M> mapperType, Map<String, Value> parameters) {
    M mapper = Instances.create(mapperType);
    Configuration conf = new Configuration(false);
    parameters.forEach((name, value) -> Task.setParameter(conf, name, value));
    mapper.task.bindParameters(conf);
    return mapper;
  }

  /**
   * Runs a mapper over these splits, and ships the rows that it writes to every task.
   *
   * @param maxBytes the cap on the table's memory; {@code Long.MAX_VALUE} if there is no
   *     alternative
   * @return false, with nothing shipped, if the table passes the cap or what the heap allows
   */
  public boolean broadcast(
      Class<? extends Row> rowType,
      Class<? extends RowMapper<?, ?>> mapper,
      List<? extends InputSplit> splits,
      long maxBytes)
      throws IOException {
    RowTableBuilder builder =
        new RowTableBuilder(Math.min(maxBytes, memory.roomForTable(maxBytes != Long.MAX_VALUE)));
    ClientMappers mappers = new ClientMappers(conf);
    for (TableSplit split : tableSplits(splits)) {
      mappers.add(mapper, split, builder.newPart());
    }
    try {
      sideRows.put(rowType, mappers.runAll());
    } catch (RowTableBuilder.TooLarge e) {
      return false;
    }
    RowTable table = builder.build();
    memory.addSideBytes(table.bytes());
    sideData.addTable(job, rowType, table);
    return true;
  }

  /** Runs a mapper over these splits, and ships a Bloom filter of its keys to every task. */
  public void keyFilter(
      Class<? extends Row> rowType,
      Class<? extends RowMapper<?, ?>> mapper,
      List<? extends InputSplit> splits)
      throws IOException {
    List<TableSplit> all = tableSplits(splits);
    // Even a compressed file has few keys to the byte, and the filter shrinks to fit those it gets.
    long wanted = Math.min(LARGEST_FILTER, 4 * Sampler.lengthOf(all) + 4096);
    BloomBits.Builder builder =
        new BloomBits.Builder(Math.min(wanted, memory.roomForTable(false) / 4));
    ClientMappers mappers = new ClientMappers(conf);
    for (TableSplit split : all) {
      mappers.add(mapper, split, builder);
    }
    sideRows.put(rowType, mappers.runAll());
    BloomBits filter = builder.build();
    memory.addSideBytes(filter.bytes());
    sideData.addFilter(job, rowType, filter);
  }

  /** The input rows that were read for the table or filter of this class. */
  public long sideRows(Class<? extends Row> rowType) {
    return sideRows.getOrDefault(rowType, 0L);
  }

  /** Sets a mapper for each map input, in order. The job has no reducers until it is given some. */
  public void map(List<Class<? extends RowMapper<?, ?>>> mappers) {
    mappers.forEach(shared::share);
    JobSettings.setMappers(conf, mappers);
    job.setMapperClass(MapHost.class);
    job.setNumReduceTasks(0);
  }

  /** Estimates the size of the shuffle from a sample of all the job's splits. */
  public long estimateShuffleBytes(List<? extends InputSplit> splits) throws IOException {
    return samplerOf(splits).shuffleBytes();
  }

  /**
   * Sets the shuffle and the reducer, sampling all the job's splits if the partitioning needs that.
   *
   * @param needsEvenKeys whether groups must stay whole; the result then says if they are uneven
   */
  public KeySpread reduce(
      Class<? extends ShuffleKey> key,
      Partitioning partitioning,
      Class<? extends RowReducer> reducer,
      int reducers,
      List<? extends InputSplit> splits,
      boolean needsEvenKeys)
      throws IOException {
    shared.share(key);
    shared.share(reducer);
    JobSettings.setReducer(conf, key, reducer);
    job.setReducerClass(ReduceHost.class);
    job.setNumReduceTasks(
        partitioning.kind() == Partitioning.Kind.SINGLE ? 1 : Math.max(1, reducers));
    Shuffle.of(conf).configure(job);
    Sampler sampler = samplerOf(splits);
    if (job.getNumReduceTasks() == 1) {
      memory.planShuffle(Math.min(WORTH_SIZING, sampler.largestMapperBytes()));
      return KeySpread.EVEN;
    }
    boolean isRange = partitioning.kind() == Partitioning.Kind.RANGE;
    boolean looksForHotKeys = needsEvenKeys || partitioning.kind() != Partitioning.Kind.HASH;
    if (isRange
        || (looksForHotKeys && sampler.inputBytes() >= RoutePlan.minRows(conf, partitioning))) {
      route(sampler, needsEvenKeys && !isRange ? partitioning.keepingGroupsWhole() : partitioning);
    } else if (JobSettings.isEmbedded(conf) && sampler.largestMapperBytes() > WORTH_SIZING) {
      sampler.samples(1);
    }
    memory.planShuffle(sampler.largestMapperBytes());
    return spread == null ? KeySpread.EVEN : spread;
  }

  private void route(Sampler sampler, Partitioning partitioning) throws IOException {
    int reducers = job.getNumReduceTasks();
    ShuffleKey key = ShuffleKey.create(JobSettings.key(conf));
    RoutePlan plan = new RoutePlan(conf, key, partitioning, reducers, sampler.samples(reducers));
    if (plan.routing().isPresent()) {
      sideData.addRouting(job, plan.routing().get());
    }
    spread = plan.spread();
  }

  /** Returns the job's hot keys, taking a sample now if {@link #reduce} needed none. */
  public KeySpread diagnose() throws IOException {
    if (spread == null && sampler != null && job.getNumReduceTasks() > 1) {
      route(sampler, Partitioning.hash());
    }
    return spread == null ? KeySpread.EVEN : spread;
  }

  /** Roughly how many rows the mappers and reducers of the running job have taken. */
  public long rowsSoFar() throws IOException {
    return TaskCounts.rowsSoFar(job);
  }

  /**
   * Returns the counts of the job, once it has succeeded.
   *
   * @throws MillraceException if a key was spread for rows that the sample saw and the job did not,
   *     in which case the output is not to be used
   */
  public JobCounts counts() throws IOException {
    Map<String, Long> counts =
        JobSettings.isEmbedded(conf) ? shared.counts : TaskCounts.collect(job);
    BitSet promised = SideData.routing(conf).map(Routing::promisedMatches).orElseGet(BitSet::new);
    if (!promised.stream().allMatch(match -> counts.containsKey(TaskCounts.match(match)))) {
      throw new MillraceException(
          "a sample showed a hot join key that the input does not have: the input changed, or has text like rows inside quoted fields. Run again, with 'using shuffle' on the join in the second case");
    }
    return new JobCounts(counts, job.getNumReduceTasks());
  }

  /**
   * Returns why a task failed. Embedded this is cheap; on a cluster, ask once the job has failed.
   */
  public Optional<MillraceException> failure() throws IOException {
    return JobSettings.isEmbedded(conf)
        ? Optional.ofNullable(shared.failure.get())
        : TaskFailures.latest(conf);
  }

  /** Frees the tables that tasks in this JVM share, and stops any such task that still runs. */
  @Override
  public void close() {
    shared.close();
  }

  private Sampler samplerOf(List<? extends InputSplit> splits) {
    if (sampler == null) {
      sampler = new Sampler(conf, tableSplits(splits));
    }
    return sampler;
  }

  private static List<TableSplit> tableSplits(List<? extends InputSplit> splits) {
    List<TableSplit> all = new ArrayList<>();
    splits.forEach(split -> all.add((TableSplit) split));
    return all;
  }
}

package dev.millrace.runtime.task;

import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.shuffle.Shuffle;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.util.StringUtils;

/**
 * Divides the heap among a job's tables, its tasks' operators and Hadoop's own buffers. Embedded,
 * one heap serves all tasks, while Hadoop's defaults assume that each has its own.
 */
final class MemoryPlan {
  private static final long MB = 1 << 20;

  /** What Hadoop, the generated classes and the readers and writers need for themselves. */
  private static final long BASE = 32 * MB;

  // More than these gains no speed, and only makes the process larger.
  private static final long LARGEST_TASK = 256 * MB;
  private static final long LARGEST_MAP_OUTPUT = 320 * MB;
  private static final long LARGEST_FETCH = 256 * MB;

  private final Configuration conf;
  private final boolean embedded;
  private final int tasksAtOnce;
  private final boolean taskBytesWereGiven;
  private final long heap;
  private long sideBytes;

  MemoryPlan(Configuration conf, int tasksAtOnce) {
    this.conf = conf;
    this.tasksAtOnce = Math.max(1, tasksAtOnce);
    embedded = JobSettings.isEmbedded(conf);
    taskBytesWereGiven = conf.get(TaskMemory.TASK_BYTES) != null;
    long ownHeap = Runtime.getRuntime().maxMemory();
    heap = embedded ? ownHeap : Math.min(containerHeap("map"), containerHeap("reduce"));
    setTaskBytes();
  }

  private long containerHeap(String kind) {
    String options =
        conf.get("mapreduce." + kind + ".java.opts", conf.get("mapred.child.java.opts", ""));
    int container = conf.getInt("mapreduce." + kind + ".memory.mb", -1);
    double ratio = conf.getDouble(MRJobConfig.HEAP_MEMORY_MB_RATIO, 0.8);
    long bytes = (long) (ratio * MB * (container > 0 ? container : 1024));
    for (String option : StringUtils.getStringCollection(options, " \t\n")) {
      if (option.startsWith("-Xmx")) {
        bytes = StringUtils.TraditionalBinaryPrefix.string2long(option.substring("-Xmx".length()));
      }
    }
    return bytes;
  }

  /** The most that one more table may take. Building it briefly needs twice that in the driver. */
  long roomForTable(boolean hasAlternative) {
    int jobsAtOnce =
        embedded ? Math.max(1, tasksAtOnce / Runtime.getRuntime().availableProcessors()) : 1;
    long usable = Math.min(heap, Runtime.getRuntime().maxMemory());
    return (hasAlternative ? usable / 4 / jobsAtOnce : usable / 3) - sideBytes;
  }

  void addSideBytes(long bytes) {
    sideBytes += bytes;
    setTaskBytes();
  }

  /** Half of this is for the task's operators, and half for Hadoop's buffers. */
  private long bytesPerTask() {
    return Math.max(2 * MB, ((heap - BASE) * 2 / 3 - sideBytes) / (embedded ? tasksAtOnce : 1));
  }

  private long taskBytes() {
    return Math.min(LARGEST_TASK, bytesPerTask() / 2);
  }

  private void setTaskBytes() {
    if (!taskBytesWereGiven) {
      conf.setLong(TaskMemory.TASK_BYTES, taskBytes());
    }
  }

  /** Sizes the buffers of a shuffle, so that a mapper's blocks are written to disk only once. */
  void planShuffle(long largestMapperBytes) {
    long taskBytes = conf.getLongBytes(TaskMemory.TASK_BYTES, taskBytes());
    setUnlessGiven(Shuffle.MERGE_BYTES, Long.toString(taskBytes / 2));
    if (!embedded) {
      return;
    }
    long half = bytesPerTask() / 2;
    long wanted = largestMapperBytes + largestMapperBytes / 8 + 2 * MB;
    if (Shuffle.of(conf) == Shuffle.ROWS) {
      wanted *= 2; // Hadoop keeps 16 more bytes for each record.
    }
    long sortBytes = Math.min(wanted, Math.min(LARGEST_MAP_OUTPUT, half));
    setUnlessGiven(MRJobConfig.IO_SORT_MB, Long.toString(Math.max(1, sortBytes / MB)));
    setUnlessGiven(MRJobConfig.MAP_SORT_SPILL_PERCENT, "0.98");
    setUnlessGiven(MRJobConfig.IO_SORT_FACTOR, "100");
    setUnlessGiven(
        MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, Long.toString(Math.min(LARGEST_FETCH, half)));
    // What a reducer fetches stays in that memory if it fits, instead of being copied to disk.
    setUnlessGiven(MRJobConfig.SHUFFLE_INPUT_BUFFER_PERCENT, "1.0");
    setUnlessGiven(MRJobConfig.SHUFFLE_MEMORY_LIMIT_PERCENT, "0.4");
    setUnlessGiven(MRJobConfig.SHUFFLE_MERGE_PERCENT, "0.95");
    setUnlessGiven(MRJobConfig.REDUCE_INPUT_BUFFER_PERCENT, "1.0");
  }

  private void setUnlessGiven(String name, String value) {
    String[] sources = conf.getPropertySources(name);
    if (sources == null || sources[sources.length - 1].endsWith("-default.xml")) {
      conf.set(name, value);
    }
  }
}

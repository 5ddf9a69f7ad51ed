package dev.millrace.runtime.task;

import dev.millrace.runtime.MillraceException;
import java.io.Serializable;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * What a job's driver shares with the tasks that run in its own JVM. Tasks find it by a name in
 * their settings, which no other job has.
 */
final class EmbeddedJob implements AutoCloseable {
  private static final String NAME = "millrace.job.embedded";
  private static final String THIS_JVM = Long.toString(System.nanoTime());
  private static final AtomicLong OPENED = new AtomicLong();
  private static final Map<String, EmbeddedJob> OPEN = new ConcurrentHashMap<>();

  final Map<String, Class<?>> classes = new ConcurrentHashMap<>();
  final Map<String, Serializable> sideData = new ConcurrentHashMap<>();
  final AtomicReference<@Nullable MillraceException> failure = new AtomicReference<>();
  final Map<String, Long> counts = new ConcurrentHashMap<>();
  private final String name = THIS_JVM + "-" + OPENED.incrementAndGet();

  private EmbeddedJob() {}

  static EmbeddedJob open(Configuration conf) {
    EmbeddedJob job = new EmbeddedJob();
    OPEN.put(job.name, job);
    conf.set(NAME, job.name);
    return job;
  }

  /** Empty in the JVM of a task on a cluster. */
  static Optional<EmbeddedJob> of(Configuration conf) {
    return Optional.ofNullable(OPEN.get(conf.get(NAME, "")));
  }

  void share(Class<?> type) {
    classes.put(type.getName(), type);
  }

  @Override
  public void close() {
    failure.compareAndSet(null, new MillraceException("the job was stopped"));
    OPEN.remove(name);
    sideData.clear();
  }
}

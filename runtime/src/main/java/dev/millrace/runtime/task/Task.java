package dev.millrace.runtime.task;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.ByteSource;
import dev.millrace.runtime.memory.TaskMemory;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.ShuffleSink;
import dev.millrace.runtime.value.Value;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;

/**
 * What a mapper or reducer and its operators share. It exists from the start, so that field
 * initialisers can use it, and is bound to settings and data when the task starts.
 */
public final class Task {
  private static final String PARAMETER = "millrace.parameter.";

  private final TaskMemory memory = new TaskMemory();
  private final List<Consumer<Configuration>> starters = new ArrayList<>();
  private final List<Map.Entry<String, Value>> parameters = new ArrayList<>();
  private final List<Runnable> finishers = new ArrayList<>();
  private ShuffleSink shuffle =
      (key, row) -> {
        throw new IllegalStateException("the task has not started");
      };

  /** Creates a task that has not started. */
  public Task() {}

  /** Gives a parameter its value for all tasks that run with these settings. */
  public static void setParameter(Configuration conf, String name, Value value) {
    ByteSink bytes = new ByteSink();
    value.write(bytes);
    conf.set(
        settingOf(name),
        Base64.getEncoder().encodeToString(Arrays.copyOf(bytes.bytes(), bytes.length())));
  }

  private static String settingOf(String parameter) {
    return PARAMETER + URLEncoder.encode(parameter, StandardCharsets.UTF_8);
  }

  /** Returns {@code holder}, which is given the parameter's value when the task starts. */
  public <V extends Value> V parameter(String name, V holder) {
    parameters.add(Map.entry(name, holder));
    return holder;
  }

  void bindParameters(Configuration conf) {
    for (Map.Entry<String, Value> parameter : parameters) {
      String setting = conf.get(settingOf(parameter.getKey()));
      if (setting == null) {
        throw new MillraceException("the parameter " + parameter.getKey() + " has no value");
      }
      byte[] bytes = Base64.getDecoder().decode(setting);
      parameter
          .getValue()
          .read(new ByteSource().reset(Arrays.copyOf(bytes, bytes.length + ByteSink.SLACK), 0));
    }
  }

  /** The memory that the task's operators divide. */
  public TaskMemory memory() {
    return memory;
  }

  /** Runs an action when the task starts, before any row. */
  public void onStart(Consumer<Configuration> action) {
    starters.add(action);
  }

  /** Runs an action after the last row, unless the task has failed. */
  public void onFinish(Runnable action) {
    finishers.add(action);
  }

  /**
   * Passes on an operator's row: to the shuffle from a mapper, and to the output from a reducer.
   */
  public void shuffle(ShuffleKey key, Row row) {
    shuffle.write(key, row);
  }

  /** Binds the task to its settings, and to where its operators pass their rows. */
  public void start(Configuration conf, ShuffleSink shuffle, Runnable progress) {
    this.shuffle = shuffle;
    memory.configure(conf, progress);
    bindParameters(conf);
    for (Consumer<Configuration> starter : starters) {
      starter.accept(conf);
    }
  }

  /** Lets the operators pass on what they hold. */
  public void finish() {
    for (Runnable finisher : finishers) {
      finisher.run();
    }
  }
}

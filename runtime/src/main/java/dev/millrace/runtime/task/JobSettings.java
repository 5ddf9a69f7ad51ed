package dev.millrace.runtime.task;

import dev.millrace.runtime.io.Wire;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.shuffle.ShuffleKey;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.mapreduce.MRConfig;

/** The settings through which the driver tells a job's hosts what to run. */
final class JobSettings {
  private static final String MAPPER = "millrace.job.mapper.";
  private static final String KEY = "millrace.job.key";
  private static final String REDUCER = "millrace.job.reducer";
  private static final String SCRATCH = "millrace.job.scratch";
  private static final String INPUTS = "millrace.job.inputs";

  private JobSettings() {}

  static boolean isEmbedded(Configuration conf) {
    return MRConfig.LOCAL_FRAMEWORK_NAME.equals(
        conf.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME));
  }

  static void setMappers(Configuration conf, List<Class<? extends RowMapper<?, ?>>> mappers) {
    conf.setInt(INPUTS, mappers.size());
    for (int input = 0; input < mappers.size(); input++) {
      conf.set(MAPPER + input, mappers.get(input).getName());
    }
  }

  static int inputs(Configuration conf) {
    return conf.getInt(INPUTS, 1);
  }

  /** A number that is unique among the job's splits, and keeps each input's in order. */
  static int partOf(Configuration conf, TableSplit split) {
    return split.number() * inputs(conf) + split.input();
  }

  @SuppressWarnings("unchecked") // A class literal cannot have type arguments.
  static Class<? extends RowMapper<?, ?>> mapper(Configuration conf, int input) {
    return (Class<? extends RowMapper<?, ?>>)
        (Class<?>) load(conf, MAPPER + input, RowMapper.class);
  }

  static void setReducer(
      Configuration conf, Class<? extends ShuffleKey> key, Class<? extends RowReducer> reducer) {
    conf.set(KEY, key.getName());
    conf.set(REDUCER, reducer.getName());
  }

  static Class<? extends ShuffleKey> key(Configuration conf) {
    return load(conf, KEY, ShuffleKey.class);
  }

  static Class<? extends RowReducer> reducer(Configuration conf) {
    return load(conf, REDUCER, RowReducer.class);
  }

  /** An embedded job's classes are taken as given, whichever loader they came from. */
  private static <T> Class<? extends T> load(Configuration conf, String setting, Class<T> base) {
    Class<?> shared =
        EmbeddedJob.of(conf).map(job -> job.classes.get(conf.get(setting))).orElse(null);
    return (shared != null ? shared : conf.getClass(setting, null)).asSubclass(base);
  }

  static void setScratch(Configuration conf, Path folder) throws IOException {
    DataOutputBuffer setting = new DataOutputBuffer();
    Wire.writePath(setting, folder);
    conf.set(SCRATCH, Wire.toSetting(setting.getData(), setting.getLength()));
  }

  /** A folder within the job's private one. */
  static Path scratch(Configuration conf, String name) throws IOException {
    return new Path(Wire.readPath(Wire.fromSetting(conf.get(SCRATCH))), name);
  }
}

package dev.millrace.launcher.differential;

import com.google.common.collect.ImmutableMap;
import dev.millrace.launcher.Launch;
import dev.millrace.launcher.Millrace;
import dev.millrace.launcher.build.PipeText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Runs one made-up file under made-up settings, and checks every output. */
record Trial(long seed, Path folder) {
  /** Pipelines share a file, because each call of javac costs more than the jobs do. */
  static final int PIPELINES = 5;

  /** For each setting, the values that it may take; an empty one leaves it unset. */
  private static final ImmutableMap<String, List<String>> SETTINGS =
      ImmutableMap.of(
          "mapreduce.job.reduces", List.of("", "1", "2", "3", "5"),
          "mapreduce.input.fileinputformat.split.maxsize", List.of("", "", "12000", "4000"),
          "millrace.broadcast.maxBytes", List.of("", "0", "0", "1500"),
          "millrace.shuffle", List.of("blocks", "blocks", "rows"),
          "millrace.shuffle.mergeBytes", List.of("", "", "512"),
          "millrace.skew.minRows", List.of("", "2", "10"),
          "millrace.aggregate.inMapper", List.of("auto", "true", "false"),
          "millrace.memory.taskBytes", List.of("1", "20000", "4000000"));

  void run() throws IOException, SQLException {
    Dice dice = new Dice(seed);
    try (Oracle oracle = new Oracle()) {
      RandomScript script = new RandomScript(dice, oracle, folder, PIPELINES);
      Map<String, String> settings = new LinkedHashMap<>();
      SETTINGS.forEach((name, values) -> settings.put(name, dice.pick(values)));
      settings.values().removeIf(String::isEmpty);
      Path file = Files.writeString(folder.resolve("random.pipe"), script.text());
      Files.writeString(folder.resolve("twin.sql"), oracle.history());
      try {
        Launch launch = Millrace.compile(file);
        script
            .outputs()
            .forEach(output -> launch.output(output.name(), PipeText.localPath(folderOf(output))));
        launch.run(configuration(settings));
        script.outputs().forEach(output -> new Answers(oracle).check(output, folderOf(output)));
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("seed " + seed + ", " + file + ", " + settings + "\n" + e, e);
      }
    }
  }

  private Path folderOf(RandomScript.Output output) {
    return folder.resolve(output.name());
  }

  private Configuration configuration(Map<String, String> settings) {
    Configuration conf = new Configuration(false);
    conf.set("millrace.cache.dir", folder.resolve("cache").toString());
    conf.set("mapreduce.task.io.sort.mb", "1");
    settings.forEach(conf::set);
    return conf;
  }
}

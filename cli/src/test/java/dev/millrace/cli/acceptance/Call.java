package dev.millrace.cli.acceptance;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The command line of a case in one mode.
 *
 * @param splits whether the input is cut up and shuffled, rather than left to the defaults
 */
record Call(Case spec, boolean splits, Path folder) {
  private static final int SPLITS = 5;
  private static final Pattern WRITE = Pattern.compile("\\| write (\\w+)");

  Outcome runFirst(Directive first) throws IOException, InterruptedException {
    return run(first, "first.pipe", List.of());
  }

  Outcome run() throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(spec.arguments("args"));
    for (String name : folderOutputs()) {
      arguments.addAll(List.of("--out", (name.equals("result") ? "" : name + "=") + "out/" + name));
    }
    if (!spec.all("metric").isEmpty()) {
      arguments.addAll(List.of("--metrics", metricsFile().toString()));
    }
    return run(spec.pipe(), "case.pipe", arguments);
  }

  Path metricsFile() {
    return folder.resolve("metrics.json");
  }

  Path folderOf(String output) {
    return folder.resolve("out").resolve(output);
  }

  /** The outputs that go to folders, which all do but a piped {@code result}. */
  List<String> folderOutputs() {
    List<String> expected = spec.all("expect").stream().map(e -> e.arguments().get(0)).toList();
    if (expected.isEmpty()) {
      List<String> written =
          WRITE.matcher(spec.pipe().text()).results().map(m -> m.group(1)).toList();
      return written.isEmpty() ? List.of("result") : written;
    }
    boolean piped = !splits && !spec.arguments("args").contains("--overwrite");
    return expected.stream().filter(name -> !piped || !name.equals("result")).toList();
  }

  private Outcome run(Directive pipe, String usualName, List<String> options)
      throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of("run"));
    if (pipe.rest().equals("-e")) {
      arguments.addAll(List.of("-e", spec.sourceOf(pipe).strip()));
    } else {
      String name = pipe.rest().isEmpty() ? usualName : pipe.rest();
      Inputs.write(folder.resolve(name), spec.sourceOf(pipe).getBytes(StandardCharsets.UTF_8));
      arguments.add(name);
    }
    arguments.addAll(options);
    settings().forEach((name, value) -> arguments.addAll(List.of("-D", name + "=" + value)));
    List<String> jvmOptions =
        spec.arguments("env").stream()
            .flatMap(
                setting -> Splitter.on(' ').splitToStream(setting.replace("MILLRACE_OPTS=", "")))
            .toList();
    return jvmOptions.isEmpty()
        ? Outcome.inThisJvm(arguments, folder)
        : Outcome.inNewJvm(jvmOptions, arguments, folder);
  }

  private Map<String, Object> settings() throws IOException {
    Map<String, Object> settings = new LinkedHashMap<>();
    settings.put("millrace.cache.dir", folder.resolveSibling("cache"));
    if (splits) {
      settings.put("millrace.broadcast.maxBytes", 0);
      settings.put("mapreduce.job.reduces", 3);
      settings.put("mapreduce.input.fileinputformat.split.maxsize", largestInput() / SPLITS + 1);
    }
    spec.arguments("args").forEach(own -> settings.remove(own.replaceFirst("=.*", "")));
    return settings;
  }

  private long largestInput() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> Files.isRegularFile(file) && !file.toString().endsWith(".pipe"))
          .mapToLong(file -> file.toFile().length())
          .max()
          .orElse(0);
    }
  }
}

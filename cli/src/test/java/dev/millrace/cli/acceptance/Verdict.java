package dev.millrace.cli.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Runs a case and checks all that its directives say.
 *
 * @param mayRefuse whether a compile error passes too
 */
record Verdict(Case spec, Call call, boolean mayRefuse) {
  private static final Pattern STACK_TRACE =
      Pattern.compile("(?m)^\\s+at [\\w.$/<>]+\\(.*\\)|^Exception in thread");

  void check() throws IOException, InterruptedException {
    Inputs.write(spec, call.folder());
    for (Directive first : spec.all("first")) {
      assertSucceeded(call.runFirst(first));
    }
    Map<Path, String> before = outputFiles();
    Outcome outcome = call.run();
    assertThat(outcome.err()).doesNotContainPattern(STACK_TRACE);

    boolean refused = mayRefuse && outcome.status() == 2 && outcome.err().contains(": error: ");
    if (refused || spec.arguments("fails").contains(Integer.toString(outcome.status()))) {
      assertThat(outputFiles()).as("the outputs after a failure").isEqualTo(before);
      assertThat(outcome.out().toByteArray()).as("standard output after a failure").isEmpty();
    } else {
      assertThat(spec.all("expect"))
          .withFailMessage("a failure was due, but %s", outcome)
          .isNotEmpty();
      checkResults(outcome);
      if (!spec.all("twice").isEmpty()) {
        checkRepeatable();
      }
    }
    for (String text : spec.arguments("says")) {
      assertThat(outcome.err())
          .containsPattern("(?:(?<!\\w)|(?!\\w))" + Pattern.quote(text) + "(?:(?!\\w)|(?<!\\w))");
    }
  }

  private static void assertSucceeded(Outcome outcome) {
    assertThat(outcome.status()).as("%s", outcome).isZero();
  }

  private void checkResults(Outcome outcome) throws IOException {
    assertSucceeded(outcome);
    for (Directive expect : spec.all("expect")) {
      String name = expect.arguments().get(0);
      new Expectation(expect)
          .check(
              call.folderOutputs().contains(name)
                  ? parts(call.folderOf(name))
                  : List.of(outcome.out().toByteArray()));
    }
    for (Directive holds : spec.all("holds")) {
      checkHolds(holds.arguments());
    }
    for (Directive metric : spec.all("metric")) {
      Metrics.read(call.metricsFile()).check(metric);
    }
  }

  private void checkRepeatable() throws IOException, InterruptedException {
    List<List<Long>> earlier = Metrics.read(call.metricsFile()).loads();
    Files.delete(call.metricsFile());
    for (String name : call.folderOutputs()) {
      MoreFiles.deleteRecursively(call.folderOf(name), RecursiveDeleteOption.ALLOW_INSECURE);
    }
    checkResults(call.run());
    assertThat(Metrics.read(call.metricsFile()).loads())
        .containsExactlyInAnyOrderElementsOf(earlier);
  }

  private void checkHolds(List<String> arguments) throws IOException {
    PathMatcher glob =
        FileSystems.getDefault().getPathMatcher("glob:" + arguments.get(0).replace("**/", "**"));
    Pattern text =
        Pattern.compile(
            new String(Directive.unescape(arguments.get(1)), ISO_8859_1), Pattern.LITERAL);
    long found = 0;
    for (Path file : everythingAt(call.folder())) {
      if (Files.isRegularFile(file) && glob.matches(call.folder().relativize(file))) {
        found += text.matcher(Files.readString(file, ISO_8859_1)).results().count();
      }
    }
    long wanted = arguments.size() > 2 ? Long.parseLong(arguments.get(2)) : Math.max(found, 1);
    assertThat(found).as("holds %s", arguments).isEqualTo(wanted);
  }

  private static List<byte[]> parts(Path folder) throws IOException {
    assertThat(folder.resolve("_SUCCESS")).isRegularFile();
    List<byte[]> parts = new ArrayList<>();
    for (Path file : new TreeSet<>(MoreFiles.listFiles(folder))) {
      String name = file.getFileName().toString();
      if (!name.startsWith("_") && !name.startsWith(".")) {
        assertThat(name).startsWith("part-");
        parts.add(Files.readAllBytes(file));
      }
    }
    assertThat(parts).as("the parts of %s", folder).isNotEmpty();
    return parts;
  }

  /** All that is at the output paths. What a run keeps beside them is its own affair. */
  private Map<Path, String> outputFiles() throws IOException {
    Map<Path, String> files = new TreeMap<>();
    for (String name : call.folderOutputs()) {
      for (Path path : everythingAt(call.folderOf(name))) {
        files.put(
            path, Files.isRegularFile(path) ? Files.readString(path, ISO_8859_1) : "a folder");
      }
    }
    return files;
  }

  private static Iterable<Path> everythingAt(Path root) {
    return Files.exists(root) ? MoreFiles.fileTraverser().breadthFirst(root) : List.of();
  }
}

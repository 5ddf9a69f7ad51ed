package dev.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.job.code.ClassFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Follows pages of the manual in an empty folder, with the samples at hand.
 *
 * <ul>
 *   <li>An {@code sh} block is run, except for lines that start Maven or the benchmarks.
 *   <li>A block straight after it is what it prints. Only if that has an error may it fail.
 *   <li>Any other block is an excerpt of a file that is in the folder by the end, unless it is SQL
 *       or Pig Latin.
 * </ul>
 *
 * <p>In output and excerpts, a line of three dots stands for any lines, and … for the folder.
 */
class ManualTest {
  private static final Path PROJECT = Path.of("..");
  private static final Path SAMPLES = Path.of("samples", "src", "main", "pipe");
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w*)\\n(.*?)^```\\n+");
  private static final Pattern NOT_RUN = Pattern.compile("(?m)^(mvn|benchmarks/).*$");
  private static final Pattern TIME = Pattern.compile(" in \\d+\\.\\d s");
  private static final Set<String> FOREIGN = Set.of("sql", "pig");
  private static final String GAP = "...";

  @TempDir Path folder;
  private Bash bash;

  @BeforeEach
  void copySamples() throws IOException {
    bash = new Bash(folder);
    for (Path file : ClassFiles.filesBelow(PROJECT.resolve(SAMPLES))) {
      Path copy = folder.resolve(PROJECT.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
  }

  @Test
  void theReadmeHolds() throws Exception {
    bash.run("millrace compile " + SAMPLES + "/top_orders.pipe --package shop --to generated");
    aPageHolds("README.md");
  }

  @ParameterizedTest
  @ValueSource(strings = {"docs/tutorial.md", "docs/inspecting.md", "docs/from-hive-and-pig.md"})
  void aPageHolds(String page) throws Exception {
    List<MatchResult> blocks =
        BLOCK.matcher(Files.readString(PROJECT.resolve(page))).results().toList();
    assertThat(blocks).anyMatch(block -> block.group(1).equals("sh"));
    List<String> excerpts = new ArrayList<>();
    for (int index = 0; index < blocks.size(); index++) {
      MatchResult block = blocks.get(index);
      if (block.group(1).equals("sh")) {
        boolean showsOutput =
            index + 1 < blocks.size() && blocks.get(index + 1).start() == block.end();
        run(block.group(2), showsOutput ? blocks.get(++index).group(2) : GAP);
      } else if (!FOREIGN.contains(block.group(1))) {
        excerpts.add(block.group(2));
      }
    }
    for (String excerpt : excerpts) {
      assertThat(someFileHolds(excerpt)).as("a file holds%n%s", excerpt).isTrue();
    }
  }

  private void run(String commands, String expected) throws Exception {
    Bash.Outcome outcome = bash.attempt(NOT_RUN.matcher(commands).replaceAll(""));
    assertThat(outcome.status() != 0)
        .as("%s fails:%n%s", commands, outcome.screen())
        .isEqualTo(expected.contains("error:"));
    if (!patternOf(expected)
        .matcher(normalized(outcome.screen().replace(folder.toRealPath().toString(), "…")))
        .matches()) {
      assertThat(outcome.screen()).as(commands).isEqualTo(expected);
    }
  }

  private boolean someFileHolds(String excerpt) throws IOException {
    Pattern pattern = patternOf(excerpt);
    for (Path file : ClassFiles.filesBelow(folder)) {
      String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
      if (pattern.matcher(normalized(text)).find()) {
        return true;
      }
    }
    return false;
  }

  private static Pattern patternOf(String shown) {
    return Pattern.compile(
        normalized(shown)
            .lines()
            .map(line -> line.equals(GAP) ? ".*?" : Pattern.quote(line + "\n"))
            .collect(Collectors.joining()),
        Pattern.DOTALL);
  }

  /** Leaves out times, indentation and blank lines. */
  private static String normalized(String text) {
    return TIME.matcher(text)
        .replaceAll("")
        .lines()
        .filter(line -> !line.isBlank())
        .map(line -> line.strip() + "\n")
        .collect(Collectors.joining());
  }
}

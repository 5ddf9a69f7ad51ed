package dev.millrace.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.io.MoreFiles;
import dev.millrace.dsl.function.Catalog;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.dsl.syntax.Words;
import dev.millrace.launcher.build.PipeText;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the examples of docs/language.md. A fence marked {@code csv NAME.csv} is an input. One
 * marked {@code pipe} must give the rows in the next fence, and one marked {@code pipe-error} its
 * message.
 */
class LanguageReferenceTest {
  private static final Path PAGE = Path.of("../docs/language.md");
  private static final Pattern FENCE = Pattern.compile("(?ms)^```([^\\n]*)\\n(.*?)^```$");

  @TempDir Path folder;

  @TestFactory
  List<DynamicTest> examples() throws IOException {
    List<MatchResult> fences = FENCE.matcher(Files.readString(PAGE)).results().toList();
    List<DynamicTest> tests = new ArrayList<>();
    for (int i = 0; i < fences.size(); i++) {
      String mark = fences.get(i).group(1);
      String text = fences.get(i).group(2);
      if (mark.endsWith(".csv")) {
        Files.writeString(folder.resolve(mark.substring("csv ".length())), text);
      } else if (mark.startsWith("pipe")) {
        String expected = fences.get(i + 1).group(2);
        tests.add(
            dynamicTest(
                text,
                mark.equals("pipe")
                    ? () -> assertGives(text, expected)
                    : () -> assertFails(text, expected)));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  @Test
  void everyFunctionAndReservedWordIsMentioned() throws IOException {
    String page = Files.readString(PAGE);

    assertThat(Catalog.names()).allMatch(name -> page.contains(name + "("));
    assertThat(page.replaceAll("\\s+", " "))
        .contains(Words.RESERVED.stream().sorted().collect(Collectors.joining(" ")));
  }

  private void assertGives(String pipeline, String expected) throws IOException {
    List<String> lines = run(pipeline);
    assertThat(lines).startsWith(expected.lines().findFirst().orElseThrow());
    if (pipeline.contains("| sort")) {
      assertThat(lines).containsExactlyElementsOf(expected.lines().toList());
    } else {
      assertThat(lines).containsExactlyInAnyOrderElementsOf(expected.lines().toList());
    }
  }

  private void assertFails(String pipeline, String expected) {
    String message = assertThrows(CompileException.class, () -> run(pipeline)).getMessage();
    assertThat(message.replace(folder + File.separator, "")).isEqualTo(expected.strip());
  }

  private List<String> run(String pipeline) throws IOException {
    Path result = folder.resolve("result");
    Configuration conf = new Configuration(false);
    conf.set("mapreduce.job.reduces", "1");
    conf.set("millrace.cache.dir", folder.resolve("cache").toString());
    Millrace.compile(Files.writeString(folder.resolve("example.pipe"), pipeline))
        .output("result", PipeText.localPath(result))
        .overwrite(true)
        .run(conf);
    List<String> lines = new ArrayList<>();
    for (Path part : MoreFiles.listFiles(result).stream().sorted().toList()) {
      if (part.getFileName().toString().startsWith("part-")) {
        Files.readAllLines(part).stream().skip(lines.isEmpty() ? 0 : 1).forEachOrdered(lines::add);
      }
    }
    return lines;
  }
}

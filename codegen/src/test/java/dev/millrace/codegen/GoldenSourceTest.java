package dev.millrace.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.dsl.PipeCompiler;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.plan.Program;
import dev.millrace.planner.Planner;
import dev.millrace.planner.PlannerSettings;
import dev.millrace.planner.stats.Statistics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pins generated source. {@code -Dgolden.update=true} rewrites the files, for review in a diff. */
class GoldenSourceTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden");

  @ParameterizedTest
  @ValueSource(strings = {"card", "window", "tpch-q3", "orphans"})
  void sourceIsAsReviewed(String name) throws IOException {
    String source = String.join("\n", generate(name, read(name)).values());
    Path expected = GOLDEN.resolve(name + ".java.txt");
    if (Boolean.getBoolean("golden.update")) {
      Files.writeString(expected, source);
    }
    assertThat(source).isEqualTo(Files.readString(expected));
  }

  @Test
  void bothJoinFormsOfTheHeadlineFitAReview() throws IOException {
    Map<String, String> sources = generate("card", read("card"));
    assertThat(sources).hasSize(3);
    assertThat(String.join("", sources.values()).lines()).hasSizeLessThanOrEqualTo(700);
  }

  @Test
  void aNewStepChangesOnlyItsOwnLines() throws IOException {
    String before = read("card");
    String after = before.replace("| topN", "| filter oid > 100 | topN");
    List<String> kept = String.join("", generate("card", before).values()).lines().toList();
    List<String> changed =
        String.join("", generate("card", after).values())
            .lines()
            .filter(line -> !kept.contains(line))
            .toList();
    assertThat(changed).isNotEmpty().allMatch(line -> line.contains("100") || line.contains("oid"));
  }

  private static String read(String name) throws IOException {
    return Files.readString(GOLDEN.resolve(name + ".pipe"));
  }

  private static Map<String, String> generate(String name, String text) {
    Program program = PipeCompiler.compile(SourceText.of(name + ".pipe", text), SchemaSource.NONE);
    return CodeGenerator.generate(
            Planner.plan(program, Statistics.NONE, PlannerSettings.DEFAULT), "com.example", name)
        .sources();
  }
}

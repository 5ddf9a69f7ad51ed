package dev.millrace.launcher.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.codegen.CodeGenerator;
import dev.millrace.dsl.PipeCompiler;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.plan.Program;
import dev.millrace.planner.Planner;
import dev.millrace.planner.PlannerSettings;
import dev.millrace.planner.explain.Explain;
import dev.millrace.planner.graph.JobGraph;
import dev.millrace.planner.stats.Statistics;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Damaged text gives diagnostics or Java that compiles without warnings, and never an exception.
 * {@code -Dmutation.rounds} sets how many rounds run, and {@code -Dmutation.seed} the first seed.
 */
class MutatedTextTest {
  private static final int ROUNDS = Integer.getInteger("mutation.rounds", 3);
  private static final long FIRST_SEED = Long.getLong("mutation.seed", 1);
  private static final int SCRIPTS = 10;
  private static final int MUTANTS_OF_EACH = 12;

  @TempDir Path folder;

  static LongStream seeds() {
    return LongStream.range(FIRST_SEED, FIRST_SEED + ROUNDS);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void mutantsAreRefusedOrCompile(long seed) throws IOException, SQLException {
    Dice dice = new Dice(seed);
    Map<String, String> accepted = new LinkedHashMap<>();
    List<String> files = new ArrayList<>();
    for (String mutant : mutants(dice)) {
      String packageName = dice.newName("mutant");
      for (Map.Entry<String, String> source : generate(mutant, packageName).entrySet()) {
        accepted.put(packageName, mutant);
        Path file = folder.resolve(source.getKey());
        Files.createDirectories(file.getParent());
        files.add(Files.writeString(file, source.getValue()).toString());
      }
    }
    assertThat(accepted).hasSizeBetween(SCRIPTS, SCRIPTS * (MUTANTS_OF_EACH - 1));

    String messages = javac(files);
    String culprit =
        accepted.keySet().stream()
            .filter(name -> messages.contains(name + File.separator))
            .findFirst()
            .map(accepted::get)
            .orElse("");
    assertThat(messages).as(culprit).isEmpty();
  }

  private List<String> mutants(Dice dice) throws SQLException {
    Mutator mutator = new Mutator(dice);
    List<String> mutants = new ArrayList<>();
    try (Oracle oracle = new Oracle()) {
      for (int count = 0; count < SCRIPTS; count++) {
        String text = new RandomScript(dice, oracle, folder, 1).text();
        mutants.addAll(dice.times(MUTANTS_OF_EACH, MUTANTS_OF_EACH, () -> mutator.mutate(text)));
      }
    }
    return mutants;
  }

  /** The sources by path, or none if the text is refused. */
  private static Map<String, String> generate(String text, String packageName) {
    try {
      Program program = PipeCompiler.compile(SourceText.of("mutant.pipe", text), SchemaSource.NONE);
      JobGraph graph = Planner.plan(program, Statistics.NONE, PlannerSettings.DEFAULT);
      assertThat(Explain.text(graph)).isNotBlank();
      return CodeGenerator.generate(graph, packageName, "mutant").sources();
    } catch (CompileException e) {
      assertThat(e.getMessage()).as(text).containsPattern("^mutant\\.pipe:\\d+:\\d+: error: ");
      return Map.of();
    } catch (RuntimeException e) {
      throw new AssertionError(text, e);
    }
  }

  private static String javac(List<String> files) {
    List<String> arguments =
        new ArrayList<>(
            List.of("--release", "11", "-encoding", "UTF-8", "-proc:none", "-Xlint:all,-path"));
    arguments.addAll(files);
    ByteArrayOutputStream messages = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, messages, messages, arguments.toArray(String[]::new));
    return messages.toString(StandardCharsets.UTF_8) + (status == 0 ? "" : "javac failed");
  }
}

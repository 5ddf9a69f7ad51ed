package dev.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.launcher.data.StatisticsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherCommandsTest {
  private Shell shell;

  @BeforeEach
  void writeInputs(@TempDir Path root) throws IOException {
    shell = new Shell(root);
    shell.write(
        "top_shops.pipe",
        "table t(shop: string, qty: int) at \"t.csv\"\nfrom t | aggregate n = sum(qty) per s = upper(shop)\n");
    shell.write("bad.pipe", "table t(qty: int)\nfrom t | filter qyt > 0\n");
    shell.write("t.csv", "shop,qty\na,1\na,2\na,\nb,4\n");
  }

  @Test
  void checkReportsEveryFile() {
    assertThat(shell.call("check", "top_shops.pipe")).isEqualTo(new Shell.Outcome(0, "", ""));
    Shell.Outcome outcome = shell.call("check", "missing.pipe", "bad.pipe", "top_shops.pipe");
    assertThat(outcome.err()).contains("there is no file missing.pipe", "bad.pipe:2:17: error:");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void compileWritesAllSourcesOrNone() {
    assertThat(
            shell
                .call(
                    "compile", "top_shops.pipe", "bad.pipe", "--package", "com.acme", "--to", "gen")
                .status())
        .isEqualTo(2);
    assertThat(shell.folder.resolve("gen")).doesNotExist();
    assertThat(
            shell.call("compile", "top_shops.pipe", "--package", "com.acme", "--to", "gen").lines())
        .contains("gen/com/acme/TopShops.java");
    assertThat(shell.folder.resolve("gen/com/acme/TopShops.java"))
        .content()
        .contains("class TopShops extends PipelineDriver");
  }

  @ParameterizedTest
  @CsvSource({"text, shuffle by hash", "json, \"jobs\"", "mermaid, flowchart"})
  void explainShowsThePlan(String format, String words) {
    assertThat(shell.call("explain", "top_shops.pipe", "--format", format).out()).contains(words);
  }

  @Test
  void statsShowsKeysAndSavesAFileThatReadsBack() throws IOException {
    assertThat(shell.call("stats", "top_shops.pipe", "--save", "--scan").lines())
        .containsExactly(
            "t: 4 rows in 24 bytes",
            "column  key of  distinct   null  most frequent",
            "------  ------  --------  -----  -------------",
            "shop    group          2   0.0%  \"a\" 75.0%",
            "qty                    3  25.0%");
    var saved = StatisticsFile.readBeside(shell.folder.resolve("top_shops.pipe")).tables().get("t");
    assertThat(saved.columns().get("shop").frequent()).isEqualTo(Map.of("a", 0.75));
  }

  @Test
  void aDamagedStatisticsFileIsNamed() throws IOException {
    shell.write("top_shops.stats.json", "{\"version\": 1, \"tables\": {\"t\": {\"rows\": 1}}}");
    assertThat(shell.call("compile", "top_shops.pipe", "--package", "p", "--to", "gen").err())
        .contains("top_shops.stats.json is damaged");
  }

  @Test
  void helpGoesToStandardOutput() {
    assertThat(shell.call("--help").out()).contains("run", "explain", "check", "compile", "stats");
    assertThat(shell.call("run", "--help").out()).contains("--overwrite");
    assertThat(shell.call("--version").out()).startsWith("millrace ");
    assertThat(shell.call().status()).isEqualTo(2);
    assertThat(shell.call("rnu").status()).isEqualTo(2);
  }
}

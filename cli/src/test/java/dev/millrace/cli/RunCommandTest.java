package dev.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.millrace.runtime.job.code.ClassFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
  private static final String JOIN =
      """
      param least: int = 0
      table orders(uid: string, qty: int) at "orders.csv"
      table users(uid: string, name: string) at "users.csv"
      join orders users on uid | filter qty >= $least | select name, qty | sort by qty
      """;

  @TempDir Path root;
  private Shell shell;

  @BeforeEach
  void writeInputs() throws IOException {
    shell = new Shell(root);
    shell.write("p.pipe", JOIN);
    shell.write("orders.csv", "uid,qty\nu1,120\nu2,5\nu3,7\n");
    shell.write("users.csv", "uid,name\nu1,赵敏\nu2,\"Ada, \u001b[2J\"\nu3,\n");
  }

  @Test
  void printsOneCsvAndASummaryAndLeavesNothing() throws IOException {
    Shell.Outcome outcome = shell.run("p.pipe", "-D", "mapreduce.job.reduces=3");
    assertThat(outcome.lines()).containsExactly("name,qty", "\"Ada, \u001b[2J\",5", ",7", "赵敏,120");
    assertThat(outcome.err()).matches("done: 6 rows read by \\d jobs? in \\d+\\.\\d s\n");
    assertThat(shell.litter()).isEmpty();
    assertThat(shell.folder.toFile().list())
        .containsExactlyInAnyOrder("p.pipe", "orders.csv", "users.csv");
  }

  @Test
  void alignsATableOnATerminalAndDisarmsControlCharacters() {
    shell.terminals = Set.of(Console.Channel.OUT);
    assertThat(shell.run("p.pipe").lines())
        .containsExactly(
            "name            qty",
            "--------------  ---",
            "Ada, \\u001b[2J    5",
            "NULL              7",
            "赵敏            120");
  }

  @Test
  void writesAFolderAndReplacesItOnlyWhenAsked() throws IOException {
    assertThat(shell.run("p.pipe", "--out", "out ${x}, 10:30", "--param", "least=100").status())
        .isZero();
    assertThat(shell.run("p.pipe", "--out", "out ${x}, 10:30").err()).contains("--overwrite");
    assertThat(shell.rowsOf("out ${x}, 10:30")).containsExactly("赵敏,120");
    assertThat(
            shell
                .run("p.pipe", "--out", "out ${x}, 10:30", "--param", "least=500", "--overwrite")
                .status())
        .isZero();
    assertThat(shell.folder.resolve("out ${x}, 10:30").toFile().list())
        .containsExactlyInAnyOrder("_SUCCESS", "part-r-00000.csv");
    assertThat(shell.rowsOf("out ${x}, 10:30")).isEmpty();
  }

  @Test
  void aBadRowIsOneMessageAndTheOldOutputSurvives() throws IOException {
    shell.write("out/part-0", "name,qty\nold,1\n");
    shell.write("orders.csv", "uid,qty\nu1,1\nu1,many\n");
    Shell.Outcome outcome = shell.run("p.pipe", "--out", "out", "--overwrite");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err())
        .startsWith("error: ")
        .contains("orders.csv:3", "qty", "many")
        .doesNotContain("\tat ");
    assertThat(shell.rowsOf("out")).containsExactly("old,1");
    assertThat(shell.litter()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"missing.csv, no file or folder matches", "/dev/null, is a pipe or a device"})
  void anInputThatCannotBeReadIsNeverAnEmptyTable(String path, String words) {
    assertThat(shell.run("p.pipe", "--in", "orders=" + path).err()).contains(words);
  }

  @Test
  void setsBadRowsAsideWhenAsked() throws IOException {
    shell.write("orders.csv", "uid,qty\nu1,1\nu1,many\n");
    shell.write("users.csv", "uid,name\nu1,Ada\nshort\n");
    Shell.Outcome outcome = shell.run("p.pipe", "--rejects", "bad");
    assertThat(outcome.lines()).containsExactly("name,qty", "Ada,1");
    assertThat(outcome.err()).contains("2 bad rows rejected");
    assertThat(shell.rowsOf("bad"))
        .hasSize(2)
        .anyMatch(row -> row.contains("many"))
        .anyMatch(row -> row.contains("short"));
  }

  @ParameterizedTest
  @CsvSource({"in, in/out", "out/part-0, out", "o*/part-*, out", "link, out"})
  void refusesAnOutputThatOverlapsAnInput(String input, String output) throws IOException {
    shell.write("in/a.csv", "uid,qty\n");
    Files.createSymbolicLink(
        shell.folder.resolve("link"), shell.write("out/part-0", "uid,qty\nu1,1\n"));
    assertThat(shell.run("p.pipe", "--in", "orders=" + input, "--out", output, "--overwrite").err())
        .contains("overlaps table 'orders'");
    assertThat(shell.rowsOf("out")).containsExactly("u1,1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "--param least=x | parameter 'least'",
        "--param lest=1 | it has least",
        "--in order=x | it has orders, users",
        "--in orders | name=value",
        "--in orders=a --in orders=b | given twice",
        "--out totals=x | no output named 'totals'",
        "-D mapreduce.job.reduces=0 | at least 1",
        "--metrics missing/m.json | cannot write",
        "--classpath missing.jar | does not exist",
        "--overwrit | --overwrite",
        "-e x | give one pipeline"
      })
  void aWrongCallSaysWhatToChange(String arguments, String words) {
    Shell.Outcome outcome = shell.run(("p.pipe " + arguments).split(" ", -1));
    assertThat(outcome.err()).contains(words);
    assertThat(outcome.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"67108864, broadcast", "1, shuffle"})
  void theMetricsTellWhichJoinRan(long maxBytes, String strategy) throws IOException {
    shell.write("q.pipe", JOIN.replace("| sort by qty", ""));
    assertThat(
            shell
                .run(
                    "q.pipe",
                    "--metrics",
                    "m.json",
                    "-D",
                    "millrace.broadcast.maxBytes=" + maxBytes)
                .lines())
        .hasSize(4);
    JsonNode metrics = new JsonMapper().readTree(shell.folder.resolve("m.json").toFile());
    assertThat(metrics.at("/joins/0/strategy").asText()).isEqualTo(strategy);
    assertThat(metrics.at("/inputs/0").toString())
        .isEqualTo("{\"name\":\"orders\",\"files\":1,\"rows\":3}");
  }

  @Test
  void infersAgainWhenALaterValueDoesNotFit() throws IOException {
    shell.write("t.csv", "n\n" + "1\n".repeat(5000) + "2.50\n");
    assertThat(shell.run("-e", "from t | aggregate total = sum(n)", "--in", "t=t.csv").lines())
        .containsExactly("total", "5002.50");
  }

  @Test
  void findsAnInferredTableThroughAParametersDefault() throws IOException {
    shell.write("1/t.csv", "a\nx\n");
    shell.write("2/t.csv", "b\ny\n");
    String pipeline = "param day: int = 1 table t at \"${day}/t.csv\" from t";
    assertThat(shell.run("-e", pipeline).lines()).containsExactly("a", "x");
    assertThat(shell.run("-e", pipeline, "--param", "day=2").lines()).containsExactly("b", "y");
  }

  @Test
  void compilesAgainOnlyWhenTheSourceWouldDiffer() throws IOException {
    shell.cache = root.resolve("cache");
    shell.write("t.csv", "n\n1\n");
    String[] call = {"-e", "from t", "--in", "t=t.csv"};
    shell.run(call);
    shell.write("t.csv", "n\n22\n");
    assertThat(shell.run(call).lines()).containsExactly("n", "22");
    assertThat(cachedJars()).hasSize(1);
    shell.write("t.csv", "n,s\n1,a\n");
    assertThat(shell.run(call).lines()).containsExactly("n,s", "1,a");
    assertThat(cachedJars()).hasSize(2);
    for (Path jar : cachedJars()) {
      Files.writeString(jar, "damaged");
    }
    assertThat(shell.run(call).lines()).containsExactly("n,s", "1,a");
  }

  private List<Path> cachedJars() throws IOException {
    return ClassFiles.filesBelow(shell.cache).stream()
        .filter(file -> file.toString().endsWith(".jar"))
        .toList();
  }

  @Test
  void explainsUnevenReducers() throws IOException {
    shell.write(
        "t.csv",
        "k,n\n"
            + IntStream.range(0, 150_000)
                .mapToObj(n -> (n % 10 == 0 ? n : -1) + "," + n + "\n")
                .collect(Collectors.joining()));
    String pipeline =
        "table t(k: int, n: int) at \"t.csv\" from t | window before = lag(n) per k by n | filter before == 3";
    assertThat(shell.run("-e", pipeline, "-D", "mapreduce.job.reduces=4").err())
        .contains(
            "was uneven, with a hot group",
            "the busiest of 4 reducers",
            "k = -1 has about 90% of the rows");
  }

  @Test
  void theRehearsalRuns() throws IOException {
    assertThat(Rehearsal.rehearse(shell.folder)).isTrue();
  }
}

package dev.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
  private static final String PIPELINE =
      """
      table orders(oid: long, uid: string) at "orders.csv"
      table users(uid: string, city: string) at "users.csv"
      join orders users on uid
      | aggregate n = count() per city
      | sort by n desc
      """;

  private Shell shell;

  @BeforeEach
  void writeInputs(@TempDir Path root) throws IOException {
    shell = new Shell(root);
    shell.write("cities.pipe", PIPELINE);
    shell.write("orders.csv", "oid,uid\n1,a\n2,a\n3,b\n4,c\n");
    shell.write("users.csv", "uid,city\na,Oslo\nb,Lima\nd,Oslo\n");
  }

  @Test
  void setsActualRowsBesideEstimatesEvenForACachedPipeline() throws IOException {
    assertThat(shell.run("cities.pipe").status()).isZero();
    Document page = report(0, "cities.pipe");

    assertThat(page.select(".node b").eachText())
        .contains("orders", "users", "result")
        .hasSize(3 + page.select("article").size());
    assertThat(page.select(".steps tr").eachText())
        .anyMatch(row -> row.matches("\\w+ orders .*4 4"))
        .anyMatch(row -> row.matches("\\w+ users .*3 3"))
        .anyMatch(row -> row.matches("write result \\d+ 2"));
    assertThat(page.expectFirst(".pipeline pre").wholeText()).isEqualTo(PIPELINE);
    assertThat(page.select(".java").text()).contains("class Cities extends PipelineDriver");
    assertThat(page.select("a").eachAttr("href"))
        .isNotEmpty()
        .allSatisfy(link -> assertThat(page.select(link)).hasSize(1));
  }

  @Test
  void showsTheJobsThatRanInPlaceOfOneWhoseTableDidNotFit() throws IOException {
    // The planner cannot tell how wide the padded rows are.
    String users =
        IntStream.range(0, 3000)
            .mapToObj(n -> "u" + n + ",Oslo\n")
            .collect(Collectors.joining("", "uid,city\n", ""));
    shell.write("users.csv", users);
    shell.write("orders.csv", "oid,uid\n" + "1,u1\n".repeat(50_000));
    shell.write(
        "cities.pipe",
        PIPELINE.replace(
            "users on uid", "(from users | derive city = rpad(city, 2000, \"-\")) on uid"));
    Document page = report(0, "cities.pipe", "-Dmillrace.broadcast.maxBytes=1m");
    assertThat(page.select("#job-1").text()).contains("In place of", "shuffle join");
    assertThat(page.select(".node.job:not(.done)")).isEmpty();
  }

  @Test
  void isWrittenForARunThatFails() throws IOException {
    shell.write("cities.pipe", PIPELINE + "| derive x = cast(city as int) | distinct");
    Document page = report(1, "cities.pipe");
    assertThat(page.select("h1 .badge").text()).isEqualTo("failed");
    assertThat(page.select("#failure").text()).contains("cities.pipe:6:14");
    assertThat(page.select(".node.job.failed")).hasSize(1);
  }

  @Test
  void isWrittenForAPipelineThatDoesNotCompile() throws IOException {
    shell.write("cities.pipe", PIPELINE.replace("per city", "per ctiy"));
    Document page = report(2, "cities.pipe");
    assertThat(page.select("#failure").text()).startsWith("cities.pipe:4:29: error:");
    assertThat(page.select("#line-4").text()).endsWith("per ctiy");
  }

  @Test
  void listsRejectedRows() throws IOException {
    shell.write("orders.csv", "oid,uid\n1,a\n<b>two</b>,a\n");
    Document page = report(0, "cities.pipe", "--rejects", "bad");
    assertThat(page.select("#rejects tbody td").eachText())
        .containsSubsequence("3", "oid", "<b>two</b>,a");
  }

  @Test
  void refusesAPathThatItShouldNotWrite() {
    assertThat(shell.run("cities.pipe", "--report", "orders.csv").err()).contains("ends in .html");
    assertThat(shell.run("cities.pipe", "--report", "no/r.html").err())
        .contains("--report cannot write");
  }

  @Test
  void loadsNoClassForARunWithoutIt() throws Exception {
    Bash bash = new Bash(shell.folder);
    bash.run("MILLRACE_OPTS=-Xlog:class+load:file=classes.log millrace run cities.pipe");
    assertThat(shell.folder.resolve("classes.log"))
        .content()
        .contains(RunCommand.class.getName())
        .doesNotContain(" j2html.", " dev.millrace.cli.report.");
  }

  private Document report(int status, String... args) throws IOException {
    Shell.Outcome outcome =
        shell.run(
            Stream.concat(Stream.of(args), Stream.of("--report=r.html")).toArray(String[]::new));
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(status);
    return Jsoup.parse(shell.folder.resolve("r.html"));
  }
}

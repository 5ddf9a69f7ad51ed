package dev.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreviewCommandTest {
  private static final String TABLES =
      """
      table orders(oid: long, uid: string, tags: string) at "orders.csv"
      table users(uid: string, name: string) at "users.csv"
      """;
  private static final String SMALL_FIRST_SAMPLE = "-Dmillrace.preview.bytes=64k";

  /** More than a preview keeps at a join. */
  private static final int MANY = 50_000;

  private Shell shell;

  @BeforeEach
  void writeInputs(@TempDir Path root) throws IOException {
    shell = new Shell(root);
    shell.write("orders.csv", "oid,uid,tags\n1,a,x y\n2,a,z\n3,b,x\n4,c,y\n5,,x\n");
    shell.write("users.csv", "uid,name\na,Ada\nb,赵敏\nd,Dee\n");
  }

  @Test
  void showsTheColumnsAsWrittenAfterEachStage() {
    String pipeline =
        """
        from users
        | filter uid != "d"
        | rename who = name
        | sort by uid desc
        """;
    assertThat(preview(pipeline).out())
        .isEqualTo(
            """
            This is a sample, which favours rows that later filters keep.
            Counts, sums and ranks may differ in a full run.

            line 3: users
            uid  name
            ---  ----
            a    Ada
            b    赵敏
            d    Dee

            line 4: filter uid != "d"
            uid  name
            ---  ----
            a    Ada
            b    赵敏

            line 5: rename who = name
            uid  who
            ---  ----
            a    Ada
            b    赵敏

            line 6: sort by uid desc
            uid  who
            ---  ----
            b    赵敏
            a    Ada
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "from orders | join left users on uid | drop tags | window n = count() per uid",
        "from orders | join right users on uid | aggregate n = count(oid) per name",
        "from orders | join full users on uid | select uid, name | distinct",
        "from orders | join anti users on uid | explode tag = split(tags, \" \") | topN 9 by oid",
        "from orders | join semi users on uid | join cross (from users | aggregate n = count())",
        "let a = from orders | aggregate n = count() per uid\nfrom a | union a | derive m = n + 1"
      })
  void endsInTheRowsOfARunWhenTheInputsAreSmall(String pipeline) {
    shell.terminals = Set.of(Console.Channel.OUT);
    List<String> shown = lastStage(preview(pipeline, "--rows", "99"));
    assertThat(shown.subList(1, shown.size()))
        .containsExactlyInAnyOrderElementsOf(shell.run("-e", TABLES + pipeline).lines());
  }

  @Test
  void findsTheOneRowThatAFilterAfterAJoinKeeps() throws IOException {
    writeManyOrdersAndUsers();
    for (String filter : List.of("oid == 43210", "name == \"n43210\"")) {
      Shell.Outcome outcome =
          preview(
              "join orders users on uid | filter " + filter, SMALL_FIRST_SAMPLE, "--seconds=600");
      assertThat(lastStage(outcome)).last().isEqualTo("43210  u43210  t     n43210");
    }
  }

  @Test
  void keepsMoreRowsUntilALaterJoinMatches() throws IOException {
    writeManyOrdersAndUsers();
    shell.write("flagged.csv", "oid\n24999\n");
    Shell.Outcome outcome =
        preview(
            "join orders users on uid | join flagged on oid",
            "--in=flagged=flagged.csv",
            "--seconds=600");
    assertThat(lastStage(outcome)).last().isEqualTo("24999  u24999  t     n24999");
  }

  @Test
  void searchesAllOfAnAntiJoinsOtherSide() throws IOException {
    writeManyOrdersAndUsers();
    String pipeline = "from users | join anti (from orders | aggregate n = count() per uid) on uid";

    Shell.Outcome hasty = preview(pipeline, SMALL_FIRST_SAMPLE, "--seconds=0");
    assertThat(hasty.out())
        .containsPattern("Read about \\d+% of orders")
        .contains("may have one in the unread part of orders");

    Shell.Outcome patient = preview(pipeline, SMALL_FIRST_SAMPLE, "--seconds=600");
    assertThat(lastStage(patient)).last().isEqualTo("(no row of the sample gets here)");
  }

  @Test
  void drawsItsSampleFromThePartitionsThatAFilterWants() throws IOException {
    for (int day = 1; day <= 9; day++) {
      shell.write(
          "log/day=" + day + "/part.csv", rows("n", day == 7 ? 1 : MANY, Integer::toString));
    }
    String pipeline =
        "table log(n: int, day: int) at \"log\" partitioned by day\nfrom log | filter day == 7";
    Shell.Outcome outcome = preview(pipeline, SMALL_FIRST_SAMPLE, "--seconds=0");
    assertThat(lastStage(outcome)).last().isEqualTo("0    7");
    assertThat(outcome.out()).doesNotContain("Read ");
  }

  @Test
  void cutsWideRowsToTheColumnsThatAStageNames() throws IOException {
    String value = "x".repeat(50);
    shell.write("w.csv", "c1,c2,c3,c4,c5\n" + String.join(",", Collections.nCopies(5, value)));
    List<String> cut = lastStage(preview("from w | filter c5", "--in=w=w.csv"));
    assertThat(cut.get(1)).matches("c1 +c2 +c5");
    assertThat(cut).endsWith("(2 more columns with --wide)");
    assertThat(lastStage(preview("from w | filter c5", "--wide", "--in=w=w.csv")))
        .endsWith(String.join("  ", Collections.nCopies(5, value)));
  }

  @Test
  void writesNoOutputAndFailsWhereARunWould() throws IOException {
    assertThat(preview("from orders | write kept at \"kept\"").status()).isZero();
    assertThat(shell.folder.resolve("kept")).doesNotExist();
    assertThat(shell.litter()).isEmpty();

    Shell.Outcome failed = preview("from users | derive n = cast(name as int)");
    assertThat(failed.status()).isEqualTo(1);
    assertThat(failed.err()).contains("-e:3:25", "Ada");
    assertThat(preview("from users", "--rows", "0").status()).isEqualTo(2);
  }

  private void writeManyOrdersAndUsers() throws IOException {
    shell.write("orders.csv", rows("oid,uid,tags", MANY, n -> n + ",u" + n + ",t"));
    shell.write(
        "users.csv", rows("uid,name", MANY, n -> "u" + (MANY - 1 - n) + ",n" + (MANY - 1 - n)));
  }

  private static String rows(String header, int count, IntFunction<String> row) {
    return IntStream.range(0, count)
        .mapToObj(row)
        .collect(Collectors.joining("\n", header + "\n", "\n"));
  }

  private Shell.Outcome preview(String pipeline, String... options) {
    Stream<String> call =
        Stream.of(
            "preview",
            "-Dmillrace.cache.dir=" + shell.cache,
            "-Dmillrace.scratch.dir=" + shell.scratch,
            "-e",
            TABLES + pipeline);
    return shell.call(Stream.concat(call, Stream.of(options)).toArray(String[]::new));
  }

  /** The lines of the last stage, from its title on. */
  private static List<String> lastStage(Shell.Outcome outcome) {
    assertThat(outcome.err()).isEmpty();
    return Iterables.getLast(Splitter.on("\n\n").split(outcome.out())).lines().toList();
  }
}

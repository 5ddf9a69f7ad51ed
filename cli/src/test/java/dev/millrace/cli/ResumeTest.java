package dev.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A chain of two jobs, whose second has failed on a bad row of a table that only it reads. */
class ResumeTest {
  private static final String CHAIN =
      """
      param least: int = 0
      table sales(shop: string, qty: int) at "sales.csv"
      table bands(total: long, band: int) at "bands.csv"
      from sales | filter qty > $least | aggregate total = sum(qty) per shop
      | join bands on total using shuffle | write result at "out"
      """;

  private Shell shell;

  @BeforeEach
  void failInTheSecondJob(@TempDir Path root) throws IOException {
    shell = new Shell(root);
    shell.write("p.pipe", CHAIN);
    shell.write("sales.csv", "shop,qty\na,1\na,2\n");
    shell.write("bands.csv", "total,band\n3,oops\n");
    assertThat(shell.run("p.pipe").err()).contains("oops", "1 finished job for --resume");
    shell.write("bands.csv", "total,band\n2,20\n3,30\n13,130\n");
  }

  @Test
  void skipsTheFinishedJob() throws IOException {
    assertThat(shell.run("p.pipe", "--resume").err()).contains("is skipped", "by 1 job");
    assertThat(shell.rowsOf("out")).containsExactly("a,3,30");
    assertThat(shell.litter()).isEmpty();
  }

  @Test
  void aPlainRunStartsOverAndClearsUp() throws IOException {
    assertThat(shell.run("p.pipe").err()).contains("by 2 jobs");
    assertThat(shell.litter()).isEmpty();
  }

  @Test
  void changedFilesMakeTheWorkStale() throws IOException {
    shell.write("sales.csv", "shop,qty\na,11\na,2\n");
    assertThat(shell.run("p.pipe", "--resume").err()).contains("runs again");
    assertThat(shell.rowsOf("out")).containsExactly("a,13,130");
  }

  @Test
  void aChangedParameterMakesTheWorkStale() throws IOException {
    shell.run("p.pipe", "--resume", "--param", "least=1");
    assertThat(shell.rowsOf("out")).containsExactly("a,2,20");
  }

  @Test
  void aChangedPipelineMakesTheWorkStale() throws IOException {
    shell.write("p.pipe", CHAIN.replace("sum(qty)", "count()"));
    shell.run("p.pipe", "--resume");
    assertThat(shell.rowsOf("out")).containsExactly("a,2,20");
  }
}

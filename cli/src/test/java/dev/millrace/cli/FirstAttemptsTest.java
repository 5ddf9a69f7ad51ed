package dev.millrace.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What people type before they have read the manual. */
class FirstAttemptsTest {
  private Shell shell;

  @BeforeEach
  void writeInput(@TempDir Path root) throws IOException {
    shell = new Shell(root);
    shell.write("sales.csv", "item,price\nTea,$4.50\nCoffee,$12.00\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "help                      | 0 | Usage: millrace [",
        "help preview              | 0 | --rows N",
        "job.pipe                  | 2 | millrace run FILE.pipe",
        "run -e x --in sales.csv   | 2 | --in orders=sales.csv",
        "run -e x sales.csv        | 2 | --in NAME=sales.csv",
        "explain --format=xml      | 2 | 'xml'"
      })
  void aCallLeadsOn(String call, int status, String words) {
    Shell.Outcome outcome = shell.call(call.split(" "));
    assertThat(outcome.out() + outcome.err()).contains(words);
    assertThat(outcome.status()).isEqualTo(status);
  }

  @Test
  void aTypeErrorSaysWhyTheColumnIsAString() {
    assertThat(shell.run("-e", "from s | aggregate n = sum(price)", "--in=s=sales.csv").err())
        .containsSubsequence("error: 'sum' needs a number", "note: ", "it holds \"$12.00\"");
  }

  @Test
  void aFolderThatIsNamedLikeAFileIsMentioned() {
    Shell.Outcome outcome = shell.run("-e", "from s", "--in=s=sales.csv", "--out=all.csv");
    assertThat(outcome.err()).contains("all.csv will be a folder");
    assertThat(outcome.status()).isZero();
  }

  @Test
  void aTildeIsTheHomeFolder() throws Exception {
    String screen =
        new Bash(shell.folder)
            .run("export HOME=$PWD; cd bin; millrace run -e 'from s' --in 's=~/sales.csv'");
    assertThat(screen).contains("Coffee");
  }
}

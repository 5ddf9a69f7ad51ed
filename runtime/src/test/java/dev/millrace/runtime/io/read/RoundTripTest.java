package dev.millrace.runtime.io.read;

import static dev.millrace.runtime.io.fixture.Tables.layout;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.RandomTable;
import dev.millrace.runtime.io.fixture.Tables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Properties over random tables; a failure names the seed that repeats it. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RoundTripTest {
  @TempDir Path folder;

  static List<Layout> layouts() {
    return List.of(
        layout("csv"),
        layout("csv", "header", "false", "separator", "|"),
        layout("csv", "separator", ";", "decimal", ",", "null", "NA"),
        layout(
            "csv",
            "decimal",
            ",",
            "separator",
            ",",
            "date",
            "d MMM, yyyy",
            "timestamp",
            "dd.MM.yyyy HH:mm:ss.SSSSSS"),
        layout("csv", "separator", "||", "quote", "'"),
        layout("csv", "separator", "赵"),
        layout("csv", "separator", " "),
        layout("csv", "spreadsheet", "true"),
        layout("csv", "encoding", "UTF-16"),
        layout("csv", "compression", "gzip"),
        layout("csv", "compression", "bzip2"),
        layout("hive", "quote", "\""),
        layout("sequence"),
        layout("sequence", "compression", "gzip"));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void whatIsWrittenReadsBackAtAnySplitSize(Layout layout) throws IOException {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed * 7919L);
      boolean isLarge = seed % 20 == 19;
      RandomTable table = RandomTable.of(random, isLarge ? 12_000 : 30);
      Source source =
          Tables.write(folder.resolve("t" + seed), layout, table.columns(), table.rows());
      long splitBytes = isLarge ? random.nextInt(20_000, 100_000) : random.nextInt(1, 300);

      assertThat(Tables.read(source, splitBytes)).as("seed %d", seed).isEqualTo(table.rows());
    }
  }

  @Test
  void mutatedBytesGiveTheSameRowsOrAnErrorThatNamesTheFileAtAnySplitSize() throws IOException {
    byte[] troublesome = {'"', ',', '\n', '\r', 0, (byte) 0xFF, (byte) 0xE8, ' ', '9', '-'};
    int failures = 0;
    for (int seed = 0; seed < 600; seed++) {
      Random random = new Random(seed * 7919L);
      RandomTable table = RandomTable.of(random, 12);
      Path out = folder.resolve("m" + seed);
      Source source = Tables.write(out, layout("csv"), table.columns(), table.rows());
      Path file = out.resolve("part-r-00000.csv");
      byte[] bytes = Files.readAllBytes(file);
      for (int left = 1 + random.nextInt(2); left > 0; left--) {
        bytes[random.nextInt(bytes.length)] = troublesome[random.nextInt(troublesome.length)];
      }
      Files.write(
          file,
          random.nextInt(5) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes);

      Object whole = rowsOrFailure(source, Long.MAX_VALUE);
      assertThat(rowsOrFailure(source, random.nextInt(5, 100)))
          .as("seed %d", seed)
          .isEqualTo(whole);
      failures += whole instanceof List ? 0 : 1;
    }
    assertThat(failures).isBetween(100, 590);
  }

  private static Object rowsOrFailure(Source source, long splitBytes) throws IOException {
    try {
      return Tables.read(source, splitBytes);
    } catch (MillraceException e) {
      assertThat(e)
          .hasMessageContaining("part-r-00000.csv:")
          .hasMessageNotContaining("cannot be read");
      return "a clear error";
    }
  }
}

package dev.millrace.runtime.io.read;

import static dev.millrace.runtime.io.fixture.Tables.CONF;
import static dev.millrace.runtime.io.fixture.Tables.layout;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.Tables;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.WritableUtils;
import org.junit.jupiter.api.Test;

class SplitsTest {
  private static final long MEGABYTE = 1 << 20;
  private static final Source SOURCE =
      new Source(
          "t",
          new Path("file:///t"),
          layout("csv", "separator", "\1", "null", "${user.name}"),
          Tables.columns("id: int"));

  private static DataFile file(String name, long length) {
    return new DataFile(new Path("file", null, "/t/" + name), length, 0, List.of());
  }

  private static List<TableSplit> plan(Configuration conf, List<DataFile> files, int slots)
      throws IOException {
    return Splits.plan(conf, 3, SOURCE, files, Splits.evenSize(Splits.weight(files), slots));
  }

  @Test
  void aLargeFileGivesEachCoreAnEvenShare() throws IOException {
    assertThat(plan(CONF, List.of(file("a.csv", 550 * MEGABYTE)), 4))
        .hasSize(4)
        .allMatch(split -> Math.abs(split.getLength() - 550 * MEGABYTE / 4) < MEGABYTE);
  }

  @Test
  void manySmallFilesShareAFewTasks() throws IOException {
    List<DataFile> files =
        IntStream.range(0, 10_000).mapToObj(number -> file(number + ".csv", 500)).toList();

    List<TableSplit> splits = plan(CONF, files, 2);

    assertThat(splits).hasSize(2).allMatch(split -> Math.abs(split.slices().size() - 5000) < 10);
  }

  @Test
  void theCapIsHonouredExceptByACompressedFile() throws IOException {
    Configuration conf = new Configuration(false);
    conf.setLong(Splits.MAX_BYTES, 100);

    assertThat(
            plan(conf, List.of(file("a.csv", 250), file("b.csv.gz", 999), file("empty.csv", 0)), 2))
        .map(TableSplit::getLength)
        .containsExactly(100L, 100L, 50L, 999L);
  }

  @Test
  void aSplitReachesItsTaskWithUsersTextUnchanged() throws IOException {
    TableSplit split =
        WritableUtils.clone(plan(CONF, List.of(file("10:30, 100%.csv", 5)), 2).get(0), CONF);

    assertThat(split.input()).isEqualTo(3);
    assertThat(split.source().layout()).hasToString(SOURCE.layout().toString());
    assertThat(split.slices()).singleElement().hasToString("/t/10:30, 100%.csv:0+5");
  }
}

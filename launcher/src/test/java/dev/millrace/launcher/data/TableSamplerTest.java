package dev.millrace.launcher.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.millrace.planner.stats.TableStatistics;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableSamplerTest {
  private static final int ROWS = 400_000;
  private static TableSampler sampler;

  @BeforeAll
  static void writeTable(@TempDir java.nio.file.Path folder) throws IOException {
    Random random = new Random(1);
    StringBuilder csv = new StringBuilder("serial,clustered,uniform,skewed\n");
    for (int row = 0; row < ROWS; row++) {
      csv.append(
          row
              + ","
              + row / 4
              + ","
              + random.nextInt(30_000)
              + ","
              + (random.nextInt(5) == 0 ? 7 : random.nextInt(1000))
              + "\n");
    }
    Path file = new Path(Files.writeString(folder.resolve("t.csv"), csv).toUri());
    List<Column> columns =
        Stream.of("serial", "clustered", "uniform", "skewed")
            .map(name -> new Column(name, ColumnType.INT))
            .toList();
    sampler =
        new TableSampler(new Configuration(), new Source("t", file, Layout.UNSTATED, columns));
  }

  @Test
  void aSmallSampleEstimatesCountsAndHotValues() throws IOException {
    TableStatistics table = sampler.sample(SampleSize.FOR_PLANNING);
    assertThat(table.rows()).isCloseTo(ROWS, withinPercentage(10));
    assertThat(table.columns().get("serial").distinct()).isCloseTo(ROWS, withinPercentage(10));
    assertThat(table.columns().get("clustered").distinct())
        .isCloseTo(ROWS / 4, withinPercentage(10));
    assertThat(table.columns().get("uniform").distinct()).isCloseTo(30_000, withinPercentage(15));
    assertThat(table.columns().get("uniform").quantiles().get(8))
        .isCloseTo(15_000, withinPercentage(5));
    assertThat(table.columns().get("skewed").frequent()).containsOnlyKeys("7");
    assertThat(table.columns().get("skewed").frequent().get("7")).isCloseTo(0.2, within(0.02));
  }

  @Test
  void aScanCountsClosely() throws IOException {
    TableStatistics table = sampler.refineByScan(sampler.sample(SampleSize.FOR_PLANNING));
    assertThat(table.rows()).isEqualTo(ROWS);
    assertThat(table.columns().get("clustered").distinct())
        .isCloseTo(ROWS / 4, withinPercentage(2));
  }
}

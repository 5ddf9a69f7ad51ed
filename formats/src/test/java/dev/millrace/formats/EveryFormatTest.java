package dev.millrace.formats;

import static dev.millrace.runtime.io.fixture.Tables.CONF;
import static dev.millrace.runtime.io.fixture.Tables.layout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.RandomTable;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.io.read.Splits;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.io.read.TableReader;
import dev.millrace.runtime.io.read.TableSplit;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What must hold of each format alike. */
class EveryFormatTest {
  private static final List<Column> ORDERED =
      Tables.columns("id: long; name: string; price: decimal(12,2); day: date; at: timestamp");
  private static final int ORDERED_ROWS = 40_000;

  @TempDir Path folder;

  static Stream<Layout> layouts() {
    Stream<Layout> compressed =
        Stream.of(
                "parquet none",
                "parquet gzip",
                "parquet zstd",
                "orc none",
                "orc snappy",
                "orc zstd",
                "avro none",
                "avro gzip",
                "avro bzip2",
                "avro zstd",
                "jsonl zstd",
                "csv zstd")
            .map(text -> text.split(" ", -1))
            .map(words -> layout(words[0], "compression", words[1]));
    return Stream.concat(
        Stream.of(
            layout("parquet"),
            layout("orc"),
            layout("avro"),
            layout("jsonl"),
            layout("jsonl", "date", "d \"MMM\" yyyy", "encoding", "UTF-16")),
        compressed);
  }

  private static Configuration smallGroups() {
    Configuration conf = new Configuration(CONF);
    conf.setInt("parquet.block.size", 30_000);
    conf.setInt("orc.stripe.row.count", 3000);
    conf.setInt("orc.rows.between.memory.checks", 1000);
    return conf;
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void whatIsWrittenReadsBackAtAnySplitSize(Layout layout) throws IOException {
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed * 7919L);
      boolean isLarge = seed % 6 == 5;
      RandomTable table = RandomTable.of(random, isLarge ? 10_000 : 30);
      Source source =
          Tables.write(
              smallGroups(), folder.resolve("t" + seed), layout, table.columns(), table.rows());
      long splitBytes = isLarge ? random.nextInt(5000, 50_000) : random.nextInt(20, 300);

      assertThat(Tables.read(source, splitBytes)).as("seed %d", seed).isEqualTo(table.rows());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc", "avro", "sequence"})
  void aFileWithoutAnExtensionStatesItsFormatAndColumnsEvenWhenEmpty(String format)
      throws IOException {
    Tables.write(folder.resolve("out"), layout(format), ORDERED, List.of());
    Path renamed = Files.move(onlyFile(folder.resolve("out")), folder.resolve("000000_0"));

    Source source = Tables.inferred(renamed, Layout.UNSTATED, warning -> {});

    assertThat(source.columns()).isEqualTo(ORDERED);
    assertThat(Tables.texts(source)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc", "avro", "sequence", "jsonl"})
  void columnsAreTakenByNameAndInAnyTypeThatHoldsTheirValues(String format) throws IOException {
    Path out = folder.resolve("out");
    Tables.write(out, layout(format), ORDERED, ordered(2));

    Source source =
        Tables.source(out, layout(format), "DAY: timestamp; price: double; Id: decimal(3,1)");

    assertThat(Tables.texts(source))
        .containsExactly("[2000-01-01T00:00, 0.0, 0.0]", "[2000-01-02T00:00, 0.01, 1.0]");
    assertThat(Tables.read(Tables.splits(source, Long.MAX_VALUE), List.of(), new Bounds()))
        .hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc", "avro", "sequence", "jsonl"})
  void aValueThatDoesNotFitIsNamedWithItsRowOrSetAside(String format) throws IOException {
    Path out = folder.resolve("out");
    List<List<Object>> rows = ordered(ORDERED_ROWS);
    rows.get(31_234).set(0, 3_000_000_000L);
    Tables.write(smallGroups(), out, layout(format), ORDERED, rows);
    Source source = Tables.source(out, layout(format), "id: int");

    assertThatThrownBy(() -> Tables.read(source, 50_000))
        .isInstanceOf(MillraceException.class)
        .hasMessageContainingAll(":31235: column id", "3000000000", "as long");
    assertThat(Tables.read(source.skippingBadRows(), 50_000)).hasSize(ORDERED_ROWS - 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc", "avro", "sequence"})
  void aMissingColumnAndAFileCutShortAreErrorsThatNameTheFile(String format) throws IOException {
    Path out = folder.resolve("out");
    Source source = Tables.write(out, layout(format), ORDERED, ordered(5000));
    Path file = onlyFile(out);

    assertThatThrownBy(() -> Tables.texts(Tables.source(out, layout(format), "cost: int")))
        .hasMessage(file + ": there is no column cost; the file has id, name, price, day, at");

    byte[] bytes = Files.readAllBytes(file);
    Files.write(file, Arrays.copyOf(bytes, bytes.length * 3 / 4));
    for (long splitBytes : new long[] {Long.MAX_VALUE, 10_000}) {
      assertThatThrownBy(() -> Tables.read(source, splitBytes))
          .isInstanceOf(MillraceException.class)
          .hasMessageStartingWith(file + ": cannot be read");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc"})
  void boundsSkipMostOfASortedFileAndNoWantedRow(String format) throws IOException {
    List<List<Object>> rows = ordered(ORDERED_ROWS);
    Source source =
        Tables.write(smallGroups(), folder.resolve("out"), layout(format), ORDERED, rows);
    for (int index = 0; index < ORDERED.size(); index++) {
      Value limit = ORDERED.get(index).type().newValue();
      Bounds bounds = new Bounds();
      limit.setObject(rows.get(12_000).get(index));
      bounds.atLeast(ORDERED.get(index).name(), limit);
      limit.setObject(rows.get(15_360).get(index));
      bounds.atMost(ORDERED.get(index).name(), limit);

      List<List<Object>> read = Tables.read(Tables.splits(source, 100_000), ORDERED, bounds);

      assertThat(read.size()).as(ORDERED.get(index).name()).isLessThan(ORDERED_ROWS / 3);
      assertThat(Collections.indexOfSubList(read, rows.subList(12_000, 15_361))).isNotNegative();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc", "avro", "sequence", "jsonl", "csv"})
  void aSampleGivesAboutItsShareOfTheRowsAndNoneTwice(String format) throws IOException {
    Source source =
        Tables.write(folder.resolve("out"), layout(format), ORDERED, ordered(4 * ORDERED_ROWS));
    List<DataFile> files = TableFiles.list(CONF, source);

    TableSplit sample = Splits.sample(CONF, 0, source, files, 8, files.get(0).length() / 32);
    List<List<Object>> rows = Tables.read(List.of(sample), ORDERED, new Bounds());

    assertThat(rows.size())
        .isBetween(ORDERED_ROWS / 2, 2 * ORDERED_ROWS)
        .isEqualTo(new HashSet<>(rows).size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "orc", "avro", "sequence", "jsonl", "csv"})
  void deferredColumnsAreRightOnceAskedFor(String format) throws IOException {
    Source source = Tables.write(folder.resolve("out"), layout(format), ORDERED, ordered(3000));
    LateName row = new LateName();
    List<String> late = new ArrayList<>();

    try (TableReader reader =
        new TableReader(CONF, Tables.splits(source, Long.MAX_VALUE).get(0), row, new Bounds())) {
      while (reader.next()) {
        if (row.id.get() % 1400 == 1) {
          row.decodeRest();
          row.decodeRest();
          late.add(row.name + " " + row.price);
        }
      }
    }

    assertThat(late).containsExactly("n1000001 0.010", "n1001401 14.010", "n1002801 28.010");
  }

  private static final class LateName extends Row {
    final LongValue id = longColumn("id");
    final StringValue name = stringColumn("name");
    final DecimalValue price = decimalColumn("price", 12, 3);

    @Override
    public boolean isDeferred(Value column) {
      return column != id;
    }
  }

  private static List<List<Object>> ordered(int count) {
    List<List<Object>> rows = new ArrayList<>();
    for (long id = 0; id < count; id++) {
      LocalDate day = LocalDate.of(2000, 1, 1).plusDays(id);
      rows.add(
          Arrays.asList(
              id, "n" + (1_000_000 + id), BigDecimal.valueOf(id, 2), day, day.atTime(8, 30)));
    }
    return rows;
  }

  private static Path onlyFile(Path out) throws IOException {
    try (Stream<Path> files = Files.list(out)) {
      return files.findFirst().orElseThrow();
    }
  }
}

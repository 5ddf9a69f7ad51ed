package dev.millrace.formats.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.RandomTable;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Our page decoding, against each layout of pages that the library writes. */
class ParquetLibraryTest {
  private static final MessageType SCHEMA =
      MessageTypeParser.parseMessageType(
          "message m { required int64 id; optional binary s (STRING); optional int32 few; optional float f; optional boolean b; repeated int32 old; }");

  @TempDir Path folder;

  @Test
  void aChangedByteInAPageIsNoticed() throws IOException {
    List<Column> columns = Tables.columns("n: long");
    Source source =
        Tables.write(
            folder,
            Tables.layout("parquet", "compression", "none"),
            columns,
            RandomTable.of(new Random(1), columns, 5000).rows());
    Path file = folder.resolve("part-r-00000.parquet");
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 2] ^= 1;
    Files.write(file, bytes);

    assertThatThrownBy(() -> Tables.texts(source))
        .hasMessage(file + ": cannot be read: a page is damaged");
  }

  @ParameterizedTest
  @CsvSource({"PARQUET_1_0, true", "PARQUET_1_0, false", "PARQUET_2_0, true", "PARQUET_2_0, false"})
  void smallPagesWithRunsOfNullsAndAnOverflowingDictionaryReadRight(
      WriterVersion version, boolean dictionary) throws IOException {
    Path file = folder.resolve("t.parquet");
    Random random = new Random(3);
    List<List<Object>> expected = new ArrayList<>();
    try (ParquetWriter<Group> writer =
        ExampleParquetWriter.builder(new LocalOutputFile(file))
            .withType(SCHEMA)
            .withWriterVersion(version)
            .withDictionaryEncoding(dictionary)
            .withDictionaryPageSize(2000)
            .withPageSize(1500)
            .withCompressionCodec(CompressionCodecName.SNAPPY)
            .build()) {
      for (int id = 0; id < 9000; id++) {
        String text =
            id / 2000 == 2 || random.nextInt(9) == 0 ? null : "s" + random.nextInt(1 + id / 10);
        Long few = id % 3000 < 1500 ? Long.valueOf(id / 700 - 3) : null;
        Group row =
            new SimpleGroup(SCHEMA)
                .append("id", (long) id)
                .append("f", id / 4f)
                .append("b", id % 3 == 0)
                .append("old", id)
                .append("old", 7);
        if (text != null) {
          row.append("s", text);
        }
        if (few != null) {
          row.append("few", few.intValue());
        }
        writer.write(row);
        expected.add(Arrays.asList((long) id, text, few, id / 4.0, id % 3 == 0, "[" + id + ",7]"));
      }
    }

    assertThat(Tables.read(Tables.inferred(file, Layout.UNSTATED, warning -> {}), Long.MAX_VALUE))
        .isEqualTo(expected);
  }
}

package dev.millrace.runtime.io.sequence;

import static dev.millrace.runtime.io.fixture.Tables.CONF;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SequenceFormatTest {
  @TempDir Path folder;

  /** The stored file must never be written again: it stands for those that users keep. */
  @Test
  void aFileOfVersionOneStillReads() throws Exception {
    Source source =
        Tables.inferred(
            Path.of(getClass().getResource("version-1.seq").toURI()),
            Layout.UNSTATED,
            warning -> {});

    assertThat(source.columns())
        .isEqualTo(
            Tables.columns(
                "i: int; n: long; x: double; d: decimal(38,6); s: string; b: boolean; day: date; ts: timestamp"));
    assertThat(Tables.texts(source))
        .containsExactly(
            "[1, 9223372036854775807, -0.0, -12345678901234567890123456789012.345678, 赵😀, true, 1582-10-10, 1969-12-31T23:59:59.999999]",
            "[-300, -9223372036854775808, NaN, 19.900000, , false, 2026-01-16, 2026-03-08T02:30]",
            "[null, null, null, null, null, null, null, null]");
  }

  @Test
  void aFileOfALaterVersionIsRefused() throws IOException {
    SequenceFile.Metadata metadata = new SequenceFile.Metadata();
    metadata.set(new Text("millrace.version"), new Text("2"));
    Path file = folder.resolve("t.seq");
    SequenceFile.createWriter(
            CONF,
            SequenceFile.Writer.file(Tables.hadoopPath(file)),
            SequenceFile.Writer.keyClass(IntWritable.class),
            SequenceFile.Writer.valueClass(BytesWritable.class),
            SequenceFile.Writer.metadata(metadata))
        .close();

    assertThatThrownBy(() -> Tables.inferred(file, Layout.UNSTATED, warning -> {}))
        .hasMessageContainingAll("t.seq", "version 2", "later release");
  }

  @ParameterizedTest
  @ValueSource(strings = {"NONE", "RECORD", "BLOCK"})
  void anotherProgramsFileHasAKeyAndAValue(SequenceFile.CompressionType compression)
      throws IOException {
    Path file = folder.resolve("part-r-00000");
    List<List<Object>> rows = new ArrayList<>();
    Configuration conf = new Configuration(CONF);
    conf.setInt("io.seqfile.compress.blocksize", 20_000);
    try (SequenceFile.Writer writer =
        SequenceFile.createWriter(
            conf,
            SequenceFile.Writer.file(Tables.hadoopPath(file)),
            SequenceFile.Writer.keyClass(Text.class),
            SequenceFile.Writer.valueClass(LongWritable.class),
            SequenceFile.Writer.compression(compression))) {
      for (long number = 0; number < 10_000; number++) {
        writer.append(new Text("word " + number), new LongWritable(number));
        rows.add(List.of("word " + number, number));
      }
    }

    Source source = Tables.inferred(file, Layout.UNSTATED, warning -> {});

    assertThat(source.columns()).isEqualTo(Tables.columns("key: string; value: long"));
    assertThat(Tables.read(source, 7000)).isEqualTo(rows);
  }
}

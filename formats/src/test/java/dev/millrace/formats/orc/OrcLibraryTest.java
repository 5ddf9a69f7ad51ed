package dev.millrace.formats.orc;

import static dev.millrace.runtime.io.fixture.Tables.CONF;
import static dev.millrace.runtime.io.fixture.Tables.layout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.RecordReader;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Our files through the library's own reader, and its own writer's through ours, with its defaults.
 */
class OrcLibraryTest {
  private static final LocalDateTime MORNING = LocalDateTime.of(2026, 1, 16, 8, 30, 0, 120_000);

  @TempDir Path folder;

  @Test
  void theLibraryReadsOurTypesAndValues() throws IOException {
    List<Column> columns =
        Tables.columns(
            "i: int; n: long; x: double; d: decimal(20,2); s: string; b: boolean; day: date; ts: timestamp");
    List<Object> row =
        List.of(
            7L,
            1L << 60,
            0.1,
            new BigDecimal("-19.91"),
            "赵",
            true,
            LocalDate.of(1970, 1, 11),
            MORNING);
    Tables.write(
        folder, layout("orc"), columns, List.of(row, Collections.nCopies(columns.size(), null)));

    try (Reader reader =
            OrcFile.createReader(
                Tables.hadoopPath(folder.resolve("part-r-00000.orc")),
                OrcFile.readerOptions(CONF));
        RecordReader records = reader.rows()) {
      VectorizedRowBatch batch = reader.getSchema().createRowBatch();
      assertThat(records.nextBatch(batch)).isTrue();
      List<String> cells = new ArrayList<>();
      for (int index = 0; index < columns.size() - 1; index++) {
        StringBuilder cell = new StringBuilder();
        batch.cols[index].stringifyValue(cell, 0);
        cells.add(cell.toString());
      }

      assertThat(reader.getSchema())
          .hasToString(
              "struct<i:int,n:bigint,x:double,d:decimal(20,2),s:string,b:boolean,day:date,ts:timestamp>");
      assertThat(cells)
          .containsExactly("7", "1152921504606846976", "0.1", "-19.91", "\"赵\"", "1", "10");
      assertThat(((TimestampColumnVector) batch.cols[7]).asScratchTimestamp(0).toLocalDateTime())
          .isEqualTo(MORNING);
      assertThat(batch.cols).allMatch(column -> column.isNull[1]);
    }
  }

  @Test
  void weReadTheLibrarysTypesAndNestedValues() throws IOException {
    Path file = folder.resolve("t.orc");
    TypeDescription schema =
        TypeDescription.fromString(
            "struct<t:tinyint,f:float,d:decimal(5,2),ts:timestamp,l:array<int>,m:map<string,struct<a:date>>>");
    VectorizedRowBatch batch = schema.createRowBatch();
    batch.reset();
    ((LongColumnVector) batch.cols[0]).vector[0] = -3;
    ((DoubleColumnVector) batch.cols[1]).vector[0] = 0.5;
    ((DecimalColumnVector) batch.cols[2]).set(0, HiveDecimal.create("19.9"));
    ((TimestampColumnVector) batch.cols[3]).set(0, Timestamp.valueOf(MORNING));
    ListColumnVector list = (ListColumnVector) batch.cols[4];
    list.lengths[0] = 2;
    list.childCount = 2;
    ((LongColumnVector) list.child).vector[1] = 5;
    MapColumnVector map = (MapColumnVector) batch.cols[5];
    map.lengths[0] = 1;
    map.childCount = 1;
    ((BytesColumnVector) map.keys).setRef(0, new byte[] {'k'}, 0, 1);
    ((LongColumnVector) ((StructColumnVector) map.values).fields[0]).vector[0] = 1;
    batch.size = 1;
    try (Writer writer =
        OrcFile.createWriter(
            Tables.hadoopPath(file), OrcFile.writerOptions(CONF).setSchema(schema))) {
      writer.addRowBatch(batch);
    }

    assertThat(Tables.texts(Tables.inferred(file, Layout.UNSTATED, warning -> {})))
        .containsExactly(
            "[-3, 0.5, 19.90, " + MORNING + ", [0,5], {\"k\":{\"a\":\"1970-01-02\"}}]");
  }

  @Test
  void theOneSecondThatOrcGetsWrongIsRefusedAndItsNeighboursReadBack() throws IOException {
    List<Column> columns = Tables.columns("ts: timestamp");
    LocalDateTime second = LocalDateTime.of(1969, 12, 31, 23, 59, 59);
    List<List<Object>> neighbours =
        List.of(
            List.of(second.minusNanos(1000)),
            List.of(second),
            List.of(second.plusNanos(999_000)),
            List.of(second.plusSeconds(1)));

    assertThat(
            Tables.read(
                Tables.write(folder.resolve("a"), layout("orc"), columns, neighbours), 1000))
        .isEqualTo(neighbours);
    assertThatThrownBy(
            () ->
                Tables.write(
                    folder.resolve("b"),
                    layout("orc"),
                    columns,
                    List.of(List.of(second.plusNanos(1_000_000)))))
        .hasMessageContaining(
            "column ts: ORC would read 1969-12-31 23:59:59.001000 back a second late");
  }
}

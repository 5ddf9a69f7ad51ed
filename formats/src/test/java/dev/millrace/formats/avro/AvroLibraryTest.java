package dev.millrace.formats.avro;

import static dev.millrace.runtime.io.fixture.Tables.layout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.fixture.RandomTable;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.avro.Conversions;
import org.apache.avro.Schema;
import org.apache.avro.data.TimeConversions;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.apache.avro.generic.GenericRecordBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our files through the library's generic reader, and its generic writer's through ours. */
class AvroLibraryTest {
  @TempDir Path folder;

  @Test
  void theLibraryReadsOurTypesAndValues() throws IOException {
    List<Column> columns =
        Tables.columns(
            "i: int; n: long; x: double; d: decimal(9,2); wide: decimal(38,6); s: string; b: boolean; day: date; ts: timestamp");
    List<List<Object>> rows = RandomTable.of(new Random(5), columns, 500).rows();
    Tables.write(folder, layout("avro"), columns, rows);
    GenericData model = new GenericData();
    model.addLogicalTypeConversion(new Conversions.DecimalConversion());
    model.addLogicalTypeConversion(new TimeConversions.DateConversion());
    model.addLogicalTypeConversion(new TimeConversions.LocalTimestampMicrosConversion());

    List<String> read = new ArrayList<>();
    try (DataFileReader<GenericRecord> reader =
        new DataFileReader<>(
            folder.resolve("part-r-00000.avro").toFile(),
            new GenericDatumReader<>(null, null, model))) {
      reader.forEach(
          record ->
              read.add(
                  columns.stream().map(column -> record.get(column.name())).toList().toString()));
    }

    assertThat(read).isEqualTo(rows.stream().map(Object::toString).toList());
  }

  @Test
  void weReadTheLibrarysTypesAndNestedValues() throws IOException {
    Schema schema =
        new Schema.Parser()
            .parse(
                """
            {"type": "record", "name": "R", "fields": [
              {"name": "kind", "type": {"type": "enum", "name": "K", "symbols": ["A", "B"]}},
              {"name": "f", "type": "float"},
              {"name": "ms", "type": {"type": "long", "logicalType": "timestamp-millis"}},
              {"name": "d", "type": {"type": "bytes", "logicalType": "decimal", "precision": 4, "scale": 2}},
              {"name": "either", "type": ["int", "string"]},
              {"name": "tags", "type": {"type": "map", "values": {"type": "array", "items": "long"}}},
              {"name": "next", "type": ["null", "R"]}]}
            """);
    GenericRecordBuilder record =
        new GenericRecordBuilder(schema)
            .set("kind", new GenericData.EnumSymbol(schema.getField("kind").schema(), "B"))
            .set("f", 0.5f)
            .set("ms", -1L)
            .set("d", ByteBuffer.wrap(new byte[] {-2}))
            .set("either", 7)
            .set("tags", Map.of("k", List.of(1L, 2L)))
            .set("next", null);
    Path file = folder.resolve("t.avro");
    try (DataFileWriter<GenericRecord> writer =
        new DataFileWriter<GenericRecord>(new GenericDatumWriter<>(schema))
            .create(schema, file.toFile())) {
      writer.append(record.set("next", record.build()).build());
    }

    assertThat(Tables.read(Tables.inferred(file, Layout.UNSTATED, warning -> {}), 100).get(0))
        .map(String::valueOf)
        .containsExactly(
            "B",
            "0.5",
            "1969-12-31T23:59:59.999",
            "-0.02",
            "7",
            "{\"k\":[1,2]}",
            "{\"kind\":\"B\",\"f\":0.5,\"ms\":\"1969-12-31 23:59:59.999000\",\"d\":-0.02,\"either\":7,\"tags\":{\"k\":[1,2]},\"next\":null}");
    assertThat(Tables.texts(Tables.source(file, Layout.UNSTATED, "either: int")))
        .containsExactly("[7]");
  }

  @Test
  void aNameThatAvroCannotHoldIsRefused() {
    assertThatThrownBy(
            () -> Tables.write(folder, layout("avro"), Tables.columns("order id: int"), List.of()))
        .isInstanceOf(MillraceException.class)
        .hasMessageContainingAll("column order id", "rename");
  }
}

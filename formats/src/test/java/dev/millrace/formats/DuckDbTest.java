package dev.millrace.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.RandomTable;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** DuckDB reads what we write, and we read what it writes. */
class DuckDbTest {
  private static final List<Column> COLUMNS =
      Tables.columns(
          "id: int; n: long; x: double; small: decimal(9,2); medium: decimal(18,4); wide: decimal(38,10); s: string; b: boolean; d: date; ts: timestamp; city: string");
  private static final String TYPES =
      "{id: 'INTEGER', n: 'BIGINT', x: 'DOUBLE', small: 'DECIMAL(9,2)', medium: 'DECIMAL(18,4)', wide: 'DECIMAL(38,10)', s: 'VARCHAR', b: 'BOOLEAN', d: 'DATE', ts: 'TIMESTAMP', city: 'VARCHAR'}";
  private static final List<String> CITIES =
      Arrays.asList("plain", "a/b=c", "100% x:y+z", "../up", "赵", null);

  @TempDir Path folder;
  private Connection duck;
  private List<List<Object>> rows;

  @BeforeEach
  void connect() throws SQLException {
    duck = DriverManager.getConnection("jdbc:duckdb:");
    run("SET autoinstall_known_extensions = false");
    rows = RandomTable.of(new Random(1), COLUMNS, 5000).rows();
    for (int id = 0; id < rows.size(); id++) {
      rows.get(id).set(0, (long) id);
      rows.get(id).set(COLUMNS.size() - 1, CITIES.get(id % CITIES.size()));
    }
  }

  @AfterEach
  void disconnect() throws SQLException {
    duck.close();
  }

  private void run(String sql) throws SQLException {
    try (Statement statement = duck.createStatement()) {
      statement.execute(sql);
    }
  }

  private List<List<Object>> query(String from) throws SQLException {
    List<List<Object>> result = new ArrayList<>();
    String names = COLUMNS.stream().map(Column::name).collect(Collectors.joining(", "));
    try (Statement statement = duck.createStatement();
        ResultSet found =
            statement.executeQuery("SELECT " + names + " FROM " + from + " ORDER BY id")) {
      while (found.next()) {
        List<Object> row = new ArrayList<>();
        for (int index = 1; index <= COLUMNS.size(); index++) {
          Object value = found.getObject(index);
          row.add(
              value instanceof java.sql.Timestamp
                  ? found.getObject(index, LocalDateTime.class)
                  : value instanceof Integer number ? Long.valueOf(number) : value);
        }
        result.add(row);
      }
    }
    return result;
  }

  private Path writeOurs(String format, String... partitionColumns) throws IOException {
    Path out = folder.resolve("ours");
    Tables.write(out, new Layout(format, Map.of(), List.of(partitionColumns)), COLUMNS, rows);
    return out;
  }

  private Path writeTheirs(String name, String options) throws IOException, SQLException {
    Path theirs = folder.resolve(name);
    run(
        "COPY (FROM '"
            + writeOurs("parquet")
            + "/*.parquet') TO '"
            + theirs
            + "' ("
            + options
            + ")");
    return theirs;
  }

  @Test
  void itReadsOurParquetWithTheSameTypes() throws Exception {
    String files = "read_parquet('" + writeOurs("parquet") + "/*')";

    assertThat(query(files)).isEqualTo(rows);
    try (Statement statement = duck.createStatement();
        ResultSet described =
            statement.executeQuery(
                "SELECT '{' || string_agg(column_name || ': ''' || column_type || '''', ', ') || '}' FROM (DESCRIBE FROM "
                    + files
                    + ")")) {
      assertThat(described.next()).isTrue();
      assertThat(described.getString(1)).isEqualTo(TYPES);
    }
  }

  @Test
  void itReadsOurPartitionedParquet() throws Exception {
    assertThat(
            query(
                "read_parquet('"
                    + writeOurs("parquet", "city")
                    + "/*/*', hive_partitioning = true)"))
        .isEqualTo(rows);
  }

  @Test
  void itReadsOurCsv() throws Exception {
    String options =
        "header = true, auto_detect = false, allow_quoted_nulls = false, new_line = '\\n', columns = "
            + TYPES;

    assertThat(query("read_csv('" + writeOurs("csv") + "/*', " + options + ")")).isEqualTo(rows);
  }

  @Test
  void itReadsOurJsonLines() throws Exception {
    // DuckDB takes JSON's fractions through a double, so only narrow decimals survive.
    rows.forEach(row -> Collections.fill(row.subList(4, 6), null));

    assertThat(query("read_ndjson('" + writeOurs("jsonl") + "/*', columns = " + TYPES + ")"))
        .isEqualTo(rows);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "COMPRESSION snappy",
        "COMPRESSION zstd, ROW_GROUP_SIZE 2048",
        "COMPRESSION gzip, PARQUET_VERSION v2",
        "COMPRESSION lz4_raw",
        "COMPRESSION uncompressed"
      })
  void weReadItsParquetWithTheSameTypes(String options) throws Exception {
    Source source =
        Tables.inferred(writeTheirs("t.parquet", options), Layout.UNSTATED, warning -> {});

    assertThat(source.columns()).isEqualTo(COLUMNS);
    assertThat(Tables.read(source, 50_000)).isEqualTo(rows);
  }

  @ParameterizedTest
  @ValueSource(strings = {"t.csv", "t.csv.zst", "t.csv.gz"})
  void weReadItsCsv(String name) throws Exception {
    Source source =
        new Source(
            "t", Tables.hadoopPath(writeTheirs(name, "FORMAT csv")), Layout.UNSTATED, COLUMNS);

    assertThat(Tables.read(source, 50_000)).isEqualTo(rows);
  }

  @Test
  void weReadItsJsonLines() throws Exception {
    Source source =
        new Source(
            "t",
            Tables.hadoopPath(writeTheirs("t.jsonl", "FORMAT json")),
            Layout.UNSTATED,
            COLUMNS);

    assertThat(Tables.read(source, 50_000)).isEqualTo(rows);
  }

  @Test
  void weReadItsPartitionedParquet() throws Exception {
    Path theirs = writeTheirs("by-city", "FORMAT parquet, PARTITION_BY city");
    Source source =
        Tables.inferred(theirs, new Layout(null, Map.of(), List.of("city")), warning -> {});

    List<List<Object>> read = Tables.read(source, 50_000);
    read.sort(Comparator.comparing(row -> (Long) row.get(0)));

    assertThat(source.columns()).isEqualTo(COLUMNS);
    assertThat(read).isEqualTo(rows);
  }

  @Test
  void weReadItsNestedAndRarerParquetTypes() throws Exception {
    Path file = folder.resolve("t.parquet");
    run(
        """
        COPY (SELECT [1, NULL, 3] list, {a: 1.50, b: {c: ['x"y'], d: DATE '2026-01-16'}} struct, MAP {'k': [2]} map, NULL::INT[] absent,
          4294967295::UINTEGER u32, 18446744073709551615::UBIGINT u64, 0.5::FLOAT f, TIME '08:30:00.25' t,
          '00112233-4455-6677-8899-aabbccddeeff'::UUID id, TIMESTAMP_MS '1969-12-31 23:59:59.999' ms,
          TIMESTAMPTZ '2026-01-16 08:30:00+01' tz) TO '%s'"""
            .formatted(file));

    assertThat(Tables.read(Tables.inferred(file, Layout.UNSTATED, warning -> {}), 100).get(0))
        .map(String::valueOf)
        .containsExactly(
            "[1,null,3]",
            "{\"a\":1.50,\"b\":{\"c\":[\"x\\\"y\"],\"d\":\"2026-01-16\"}}",
            "{\"k\":[2]}",
            "null",
            "4294967295",
            "18446744073709551615",
            "0.5",
            "08:30:00.250000",
            "00112233-4455-6677-8899-aabbccddeeff",
            "1969-12-31T23:59:59.999",
            "2026-01-16T07:30");
  }

  @Test
  void wholeDoublesReadAsIntegersAndOthersDoNot() throws Exception {
    Path file = folder.resolve("t.parquet");
    run("COPY (SELECT 100::DOUBLE whole, 100.5::DOUBLE part) TO '" + file + "'");

    assertThat(Tables.texts(Tables.source(file, Layout.UNSTATED, "whole: int")))
        .containsExactly("[100]");
    assertThatThrownBy(() -> Tables.texts(Tables.source(file, Layout.UNSTATED, "part: int")))
        .hasMessageContaining("100.5 does not fit int");
  }

  @Test
  void nanosecondsAreNeverRoundedAway() throws Exception {
    Path file = folder.resolve("t.parquet");
    run(
        "COPY (SELECT TIMESTAMP_NS '2026-01-16 08:30:00.000000123' ts, 'infinity'::DATE d) TO '"
            + file
            + "'");

    assertThatThrownBy(() -> Tables.texts(Tables.source(file, Layout.UNSTATED, "ts: timestamp")))
        .hasMessageContainingAll("t.parquet:1: column ts", "as a string");
    assertThatThrownBy(() -> Tables.texts(Tables.source(file, Layout.UNSTATED, "d: date")))
        .hasMessageContaining("out of the range of date");
    assertThat(Tables.texts(Tables.source(file, Layout.UNSTATED, "ts: string")))
        .containsExactly("[2026-01-16 08:30:00.000000123]");
  }
}

package dev.millrace.runtime.io.csv;

import static dev.millrace.runtime.io.fixture.Tables.CONF;
import static dev.millrace.runtime.io.fixture.Tables.layout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.RandomTable;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.io.read.Rejects;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.io.text.TextFile;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bad input is refused with its place, its cause and what would read it. */
class CsvErrorsTest {
  @TempDir Path folder;

  private Source table(String text, String columns, String... options) throws IOException {
    return Tables.source(
        Tables.file(folder.resolve("t.csv"), text), layout("csv", options), columns);
  }

  private static void assertFails(Source source, String... words) {
    for (long size : new long[] {Long.MAX_VALUE, 4000}) {
      assertThatThrownBy(() -> Tables.read(source, size))
          .isInstanceOf(MillraceException.class)
          .hasMessageContainingAll(words);
    }
  }

  @Test
  void theLineCountsFromTheStartAcrossSplitsAndQuotedLineBreaks() throws IOException {
    Source source =
        table(
            "Title\nid,note,qty\n"
                + "1,\"two\nlines\",5\n\n".repeat(9000)
                + "2,x,12abc\n"
                + "3,y,5\n".repeat(3000),
            "id: int; qty: int");

    assertFails(source, folder.resolve("t.csv") + ":27003: column qty: \"12abc\" does not fit int");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          decimal(6,2) | 19,90            | csv(decimal: ",")
          decimal(6,2) | 1,234.50         | no grouping
          decimal(6,2) | €5               | currency
          decimal(5,2) | 1.234            | decimal(6,3)
          decimal(5,2) | 1000.00          | decimal(6,2)
          int          | 2147483648       | as long
          int          | 1.000            | decimal
          date         | 46027            | day number
          int          | N/A               | csv(null: "N/A")
          boolean      | maybe            | true or false
          date         | 16.01.2026       | csv(date: "d.M.yyyy")
          date         | 01/02/2026       | csv(date: "d/M/yyyy") or csv(date: "M/d/yyyy")
          date         | 2026-02-30       | no real date
          date         | 2026-01-16 08:30 | as a timestamp
          timestamp    | 1/16/2026 8:30   | csv(timestamp: "M/d/yyyy H:mm")
          """)
  void aValueThatDoesNotFitComesWithWhatWouldReadIt(String type, String value, String advice)
      throws IOException {
    assertFails(
        table("id;v\n1;\n2;" + value + "\n", "id: int; v: " + type),
        "t.csv:3: column v: \"" + value + "\"",
        advice);
  }

  @Test
  void besideDecimalCommasAPointIsRefused() throws IOException {
    assertFails(
        table("v\n1.234\n", "v: decimal(8,3)", "decimal", ","), "t.csv:2", "groups thousands");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          7,a          | has 2 fields where the header has 3
          7,a,b,c      | has 4 fields where the header has 3
          7,a,b,       | has 4 fields where the header has 3
          7,"a"b,c     | text follows a closing quote
          7,"a,b       | never closed
          """)
  void aBadRowIsRefusedEvenIfOnlyItsFirstColumnIsNeeded(String row, String cause)
      throws IOException {
    assertFails(
        table("id,s,z\n" + "1,a,b\n".repeat(2000) + row + "\n" + "8,a,b\n".repeat(2000), "id: int"),
        "t.csv:2002: ",
        cause);
  }

  @Test
  void anUnclosedQuoteInALargeFileStopsAtTheLimitOfARow() throws IOException {
    Source source = table("id,s\n1,a\n2,\"b\n" + "3,c\n".repeat(2_500_000), "id: int");

    assertThatThrownBy(() -> Tables.texts(source))
        .hasMessageContainingAll(
            "t.csv:3: the row is longer than 8388608 bytes", TextFile.MAX_ROW_BYTES, "quote");
  }

  @Test
  void aRowOfMillionsOfFieldsStopsBeforeItFillsTheHeap() throws IOException {
    Source source = table("id,s\n" + ",".repeat(3_000_000), "id: int");

    assertThatThrownBy(() -> Tables.texts(source))
        .hasMessageContaining("t.csv:2: the row has more than 1000000 fields");
  }

  @Test
  void aMissingOrDoubtfulHeaderIsDescribed() throws IOException {
    assertFails(
        table("o1,u1\n", "oid: string; uid: string"), "Line 1 is \"o1,u1\"", "csv(header: false)");
    assertFails(
        table("Title\noid;user\n", "oid: string; uid: string"),
        "Line 2 is \"oid;user\", which lacks uid");
    assertFails(table("id,ID\n1,2\n", "id: int"), "t.csv:1: the header has two columns named ID");
  }

  @Test
  void bytesInAnotherEncodingNameTheOption() throws IOException {
    Path file =
        Files.write(folder.resolve("t.csv"), "s\nok\ncafé\n".getBytes(StandardCharsets.ISO_8859_1));
    assertFails(
        Tables.source(file, Layout.UNSTATED, "s: string"),
        "t.csv:3: column s",
        "not valid UTF-8",
        "encoding:");
    assertFails(
        Tables.source(file, layout("csv", "encoding", "US-ASCII"), "s: string"),
        "t.csv:3: column s",
        "not valid US-ASCII");

    Files.write(file, "s\nok\n".getBytes(StandardCharsets.UTF_16));
    assertFails(Tables.source(file, Layout.UNSTATED, "s: string"), "csv(encoding: \"UTF-16\")");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gzip", "bzip2"})
  void aCompressedFileThatIsCutShortIsRefused(String compression) throws IOException {
    List<Column> columns = Tables.columns("id: long; s: string");
    Source source =
        Tables.write(
            folder,
            layout("csv", "compression", compression),
            columns,
            RandomTable.of(new Random(1), columns, 5000).rows());
    Path file = Path.of(TableFiles.list(CONF, source).get(0).toString());
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 2000));

    assertFails(source, file + ": cannot be read");
  }

  @Test
  void rejectsAreTheSameRowsWhicheverColumnsAreRead() throws IOException {
    Source source =
        table("id,n,s\n1,5,a\n2,oops,\"b\nc\"\n3,7,d,extra\n4,8,e\n", "id: int; n: int; s: string")
            .skippingBadRows();
    Path rejects = folder.resolve("rejects");

    assertThat(Tables.read(Tables.splits(source, 1000), Tables.columns("id: int"), new Bounds()))
        .containsExactly(List.of(1L), List.of(4L));
    assertThat(
            Rejects.collect(
                CONF, source, TableFiles.list(CONF, source), Tables.hadoopPath(rejects)))
        .isEqualTo(2);
    assertThat(
            Tables.texts(
                Tables.source(rejects, Layout.UNSTATED, "line: int; column: string; row: string")))
        .containsExactly("[3, n, 2,oops,\"b\nc\"]", "[5, null, 3,7,d,extra]");
  }

  @Test
  void anUnclosedQuoteIsNeverSetAsideWithAllThatFollows() throws IOException {
    assertFails(
        table("id,s\n1,\"a\n2,b\n", "id: int; s: string").skippingBadRows(),
        "t.csv:2: a quote opens");
  }
}

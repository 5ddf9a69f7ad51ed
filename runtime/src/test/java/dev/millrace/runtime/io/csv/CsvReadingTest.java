package dev.millrace.runtime.io.csv;

import static dev.millrace.runtime.io.fixture.Tables.CONF;
import static dev.millrace.runtime.io.fixture.Tables.layout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.io.Bounds;
import dev.millrace.runtime.io.Compression;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Retry;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.io.read.Splits;
import dev.millrace.runtime.io.read.TableSplit;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** CSV as it is really saved, with declared columns. */
class CsvReadingTest {
  @TempDir Path folder;

  private Source table(String text, String columns, String... options) throws IOException {
    return Tables.source(
        Tables.file(folder.resolve("t.csv"), text), layout("csv", options), columns);
  }

  private static void assertRowsAtEverySplitSize(Source source, String... rows) throws IOException {
    for (long size : new long[] {1, 2, 3, 7, 11, 1000}) {
      assertThat(Tables.read(source, size))
          .as("splits of %d", size)
          .map(Object::toString)
          .containsExactly(rows);
    }
  }

  @Test
  void aByteOrderMarkCrlfBlankRowsAndNoFinalLineEnd() throws IOException {
    Source source =
        table(
            "\uFEFFid,name\r\n1,赵敏\r\n\r\n2,\"Lee, \"\"Al\"\"\"\r\n3,\r\n4,\"\"\n  \n5,\"two\r\nlines\"",
            "id: int; name: string");

    assertRowsAtEverySplitSize(
        source, "[1, 赵敏]", "[2, Lee, \"Al\"]", "[3, null]", "[4, ]", "[5, two\r\nlines]");
  }

  @Test
  void rowsThatEndInALoneCarriageReturn() throws IOException {
    assertRowsAtEverySplitSize(table("id,s\r1,\"a\nb\"\r\r2,c\r", "id: int"), "[1]", "[2]");
  }

  @Test
  void rowsThatEndInTwoCarriageReturnsAndALineFeed() throws IOException {
    assertRowsAtEverySplitSize(
        table("id,s\r\r\n1,a\r\r\n2,\"b\r\"\r\r\n", "id: int; s: string"), "[1, a]", "[2, b\r]");
  }

  @Test
  void wholeNumbersMayHaveTheFractionThatADataFrameGivesThem() throws IOException {
    assertRowsAtEverySplitSize(table("n\n1.0\n-20.00\n", "n: int"), "[1]", "[-20]");
  }

  @Test
  void theStreamsOfAParallelCompressorAreAllRead() throws IOException {
    for (Compression compression : List.of(Compression.GZIP, Compression.BZIP2)) {
      Path file = folder.resolve("t.csv" + compression.extension());
      for (String text : List.of("id\n1\n", "2\n")) {
        try (OutputStream out =
            compression.compress(
                Files.newOutputStream(
                    file, StandardOpenOption.CREATE, StandardOpenOption.APPEND))) {
          out.write(text.getBytes(StandardCharsets.UTF_8));
        }
      }
      assertRowsAtEverySplitSize(Tables.source(file, Layout.UNSTATED, "id: int"), "[1]", "[2]");
    }
  }

  @Test
  void theHeaderIsFoundUnderTitlesInAnyOrderAndCase() throws IOException {
    Source source =
        table(
            "Sales, January\namount\nExported;today;;\n AMOUNT ;Note; Id ;Day\n1234,50;a,b;1;16.01.2026\n",
            "id: int; amount: decimal(8,2); day: date",
            "decimal",
            ",",
            "date",
            "dd.MM.yyyy");

    assertRowsAtEverySplitSize(source, "[1, 1234.50, 2026-01-16]");
  }

  @Test
  void eachFileHasItsOwnHeader() throws IOException {
    Tables.file(folder.resolve("a.csv"), "k,v\na,1\nk,v\n");
    Tables.file(folder.resolve("b.csv"), "k,v\nb,2\n");
    Tables.file(folder.resolve("c.csv"), "v\textra\tk\n3\tx\tc\n");
    Tables.file(folder.resolve("d.csv"), "V|K");
    Tables.file(folder.resolve("e.csv"), "\r\n");
    Tables.file(folder.resolve("f.csv.gz"), "");

    assertRowsAtEverySplitSize(
        Tables.source(folder, Layout.UNSTATED, "k: string; v: string"),
        "[a, 1]",
        "[k, v]",
        "[b, 2]",
        "[c, 3]");
  }

  @Test
  void inAFileOfOneColumnABlankRowIsANull() throws IOException {
    assertRowsAtEverySplitSize(table("s\na\n\n\"\"\n", "s: string"), "[a]", "[null]", "[]");
  }

  @Test
  void withoutAHeaderOneTrailingSeparatorIsAllowed() throws IOException {
    Source source =
        table("1|5\" nail|x|\n2|c||\n3|d|\n", "id: int; a: string; b: string", "header", "false");

    assertRowsAtEverySplitSize(source, "[1, 5\" nail, x]", "[2, c, null]", "[3, d, null]");
  }

  @Test
  void onlyStringsKeepSpacesAndTellEmptyFromNull() throws IOException {
    Source source =
        table(
            "s,n\n a , 7 \n\"NA\",\"\"\nNA, NA \n,\n\"b\" ,\"8\"\n",
            "s: string; n: int",
            "null",
            "NA");

    assertRowsAtEverySplitSize(
        source, "[ a , 7]", "[NA, null]", "[null, null]", "[, null]", "[b, 8]");
  }

  @Test
  void inAnotherEncodingASeparatorsByteMayBePartOfACharacter() throws IOException {
    Path file =
        Files.write(
            folder.resolve("t.csv"),
            "编号|姓名\r\n1|東\r\n2|\"誠\"\r\n".getBytes(Charset.forName("GBK")));

    assertRowsAtEverySplitSize(
        Tables.source(file, layout("csv", "encoding", "GBK"), "编号: int; 姓名: string"),
        "[1, 東]",
        "[2, 誠]");
  }

  @Test
  void hiveTextHasNoHeaderOrQuotes() throws IOException {
    Path file = Tables.file(folder.resolve("000000_0"), "1\1\"a\n\\N\1\\N\n3\1\n");

    assertRowsAtEverySplitSize(
        Tables.source(file, layout("hive"), "id: int; s: string"),
        "[1, \"a]",
        "[null, null]",
        "[3, ]");
  }

  @Test
  void linesKeepEverythingButTheirEnds() throws IOException {
    Path file = Tables.file(folder.resolve("log"), "\uFEFFa,\"b\r\n\n c");

    assertRowsAtEverySplitSize(
        Tables.inferred(file, layout("lines"), warning -> {}), "[a,\"b]", "[]", "[ c]");
  }

  @Test
  void aRowMayBeLongerThanAChunk() throws IOException {
    String body = "line, with \"\"quotes\"\"\n".repeat(20_000);
    Source source = table("id,s\n1,\"" + body + "\"\n2,b\n", "id: int; s: string");

    assertThat(Tables.read(source, 100_000))
        .containsExactly(List.of(1L, body.replace("\"\"", "\"")), List.of(2L, "b"));
  }

  @Test
  void theRowsBehindAVeryLongOneAreAllRead() throws IOException {
    Source source =
        table(
            "a,b,c,d,e,f\n" + "x".repeat(2_200_000) + ",,,,,\n" + ",,,,,7\n".repeat(300_000),
            "f: int");

    assertThat(Tables.read(source, Long.MAX_VALUE).size()).isEqualTo(300_001);
  }

  @Test
  void ordinaryQuotedLineBreaksNeedNoSecondRun() throws IOException {
    Source source =
        table(
            "id,s,n\n"
                + "1,\"Dear all,\n\nit is \"\"late\"\", again\nbye\",5\n2,plain,6\n".repeat(2000),
            "id: int; s: string; n: int");

    assertThat(Tables.read(Tables.splits(source, 997), source.columns(), new Bounds()))
        .hasSize(4000);
  }

  @Test
  void textThatPassesForRowsIsCaughtAndCuredByExactSplits() throws IOException {
    Source source =
        table("id,s\n1,\"" + "7,fake\n".repeat(20_000) + "\"\n2,b\n", "id: int; s: string");
    List<TableSplit> splits = Tables.splits(source, 50_000);

    assertThatThrownBy(() -> Tables.read(splits, source.columns(), new Bounds()))
        .hasMessageContaining(Retry.WITH_EXACT_SPLITS.words());
    assertThat(Tables.read(Splits.exact(CONF, splits), source.columns(), new Bounds()))
        .map(row -> row.get(0))
        .containsExactly(1L, 2L);
  }
}

package dev.millrace.formats.json;

import static dev.millrace.runtime.io.fixture.Tables.CONF;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Retry;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.io.read.Schemas;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonLinesTest {
  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Tables.file(folder.resolve("t.jsonl"), text);
  }

  @Test
  void membersGoByNameAndNestedOnesAreJsonText() throws IOException {
    Path file =
        file(
            "\uFEFF{\"S\": {\"a\": [19.90, 1e5, \"}\"]}, \"id\": 9007199254740993}\r\n\n{\"extra\": {\"id\": 5}, \"s\": 1e5}\n{\"id\": \"3\", \"s\": \"\\u8d75\"}");

    assertThat(Tables.texts(Tables.source(file, Layout.UNSTATED, "id: long; s: string")))
        .containsExactly("[9007199254740993, {\"a\":[19.90,1e5,\"}\"]}]", "[null, 1e5]", "[3, 赵]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [{"id": 1}]              | does not start with {
          {"id": 1                 | end-of-input
          {"id": 1} {"id": 2}      | more follows the object
          {"id": 1, "ID": 2}       | two members named id
          {"id": 1.5}              | declare the column as decimal
          {"id": ""}               | does not fit int
          {"id": [1]}              | does not fit int
          {"s": "\\ud83d"}         | surrogate
          """)
  void aBadLineIsNamedWithItsCause(String line, String cause) throws IOException {
    Source source =
        Tables.source(file("{}\n\n" + line + "\n"), Layout.UNSTATED, "id: int; s: string");

    assertThatThrownBy(() -> Tables.texts(source))
        .isInstanceOf(MillraceException.class)
        .hasMessageContainingAll("t.jsonl:3: ", cause)
        .hasMessageNotContaining("Source");
    assertThat(Tables.texts(source.skippingBadRows())).containsExactly("[null, null]");
  }

  @Test
  void inferenceKeepsQuotedNumbersAsText() throws IOException {
    Path file =
        file(
            "{\"n\": 1, \"d\": 19.90, \"x\": 1e5, \"code\": \"7\", \"day\": \"2026-01-16\"}\n{\"x\": \"NaN\", \"b\": true, \"list\": [1]}");

    Source source = Tables.inferred(file, Layout.UNSTATED, warning -> {});

    assertThat(source.columns())
        .isEqualTo(
            Tables.columns(
                "n: long; d: decimal(18,2); x: double; code: string; day: date; b: boolean; list: string"));
    assertThat(Tables.texts(source))
        .containsExactly(
            "[1, 19.90, 100000.0, 7, 2026-01-16, null, null]",
            "[null, null, NaN, null, null, true, [1]]");
  }

  @Test
  void aMemberThatTheSampleMissedAsksForAnotherLook() throws IOException {
    Source source =
        Tables.inferred(
            file("{\"a\": 1}\n".repeat(5000) + "{\"late\": 1}"), Layout.UNSTATED, warning -> {});

    assertThatThrownBy(() -> Tables.texts(source))
        .hasMessageContaining(Retry.WITH_WHOLE_INPUT_INFERRED.words());
    assertThat(Schemas.infer(CONF, source, true, warning -> {}))
        .isEqualTo(Tables.columns("a: long; late: long"));
  }
}

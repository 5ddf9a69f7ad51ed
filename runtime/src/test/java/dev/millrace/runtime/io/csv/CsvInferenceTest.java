package dev.millrace.runtime.io.csv;

import static dev.millrace.runtime.io.fixture.Tables.CONF;
import static dev.millrace.runtime.io.fixture.Tables.layout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Retry;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.io.read.Schemas;
import dev.millrace.runtime.io.read.TableFiles;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvInferenceTest {
  @TempDir Path folder;
  private final List<String> warnings = new ArrayList<>();

  private Source infer(String text, String... options) throws IOException {
    return Tables.inferred(
        Tables.file(folder.resolve("t.csv"), text), layout("csv", options), warnings::add);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          1 -20 0 3000000000                 | long
          19.90 5 -0.125                     | decimal(18,3)
          12345678901234567890.5             | decimal(38,1)
          1.5 2e-3 NaN                       | double
          true FALSE                         | boolean
          2026-01-16 2026/1/6                | date
          2026-01-16 2026-01-16T08:30:00     | timestamp
          120 007                            | string
          1 +4915112345                      | string
          1 6222021234567890123456           | string
          12E3 14E5                          | string
          9007199254740993 1e-3              | string
          1. 2.                              | string
          Nan Inf                            | string
          1 x                                | string
          """)
  void aTypeLosesNothingOfItsValues(String values, String type) throws IOException {
    Source source = infer("id,v\n0,\n1," + values.replace(" ", "\n1,"));

    assertThat(source.columns()).isEqualTo(Tables.columns("id: long; v: " + type));
    assertThat(Tables.texts(source)).hasSize(values.split(" ", -1).length + 1);
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "5, 007, string",
    "5, +7, string",
    "5, 1.5, 'decimal(18,1)'",
    "1.5, 1.25, 'decimal(18,2)'",
    "1.5, 01.5, string",
    "2026-01-16, soon, string"
  })
  void aLaterValueThatWouldLoseSomethingAsksForAnotherLook(String usual, String late, String type)
      throws IOException {
    Source source = infer("v\n" + (usual + "\n").repeat(5000) + late + "\n");

    assertThatThrownBy(() -> Tables.texts(source.skippingBadRows()))
        .hasMessageContainingAll("t.csv:5002", Retry.WITH_WHOLE_INPUT_INFERRED.words());
    assertThat(Schemas.infer(CONF, source, true, warnings::add))
        .isEqualTo(Tables.columns("v: " + type));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b\n1,x\n2,y\n",
        "a\tb\n1\tx,z\n2\ty,z\n",
        "Report, 2026\n\na;b\n1;x\n2;y\n",
        "Report,\n,\na,b\n1,x\n2,y\n",
        "sep=;\na;b\n1;x\n2;y\n",
        "a,b\nragged\n1,x\n2,y\n"
      })
  void theHeaderIsTheFirstRowAsWideAsTheRowsBelow(String text) throws IOException {
    Source source = infer(text);

    assertThat(source.columns()).isEqualTo(Tables.columns("a: long; b: string"));
    assertThat(Tables.texts(source.skippingBadRows())).hasSize(2);
  }

  @Test
  void anEmptyStringIsKeptUnlessEveryFieldHasQuotes() throws IOException {
    assertThat(Tables.texts(infer("\"a\",\"b\"\n\"1\",\"\"\n\"2\",\"3\"\n")))
        .containsExactly("[1, null]", "[2, 3]");
    assertThat(warnings).isEmpty();
    assertThat(Tables.texts(infer("a,b\n1,\"\"\n2,3\n"))).containsExactly("[1, ]", "[2, 3]");
    assertThat(warnings).singleElement().asString().contains("declare the column as long");
    assertThatThrownBy(() -> Tables.texts(infer("a,b\n" + "2,3\n".repeat(5000) + "1,\"\"\n")))
        .hasMessageContaining(Retry.WITH_WHOLE_INPUT_INFERRED.words());
  }

  @Test
  void aColumnThatStartsEmptyIsFollowedFurther() throws IOException {
    assertThat(infer("a,b\n" + "1,\n".repeat(50_000) + "2,3.5\n").columns())
        .isEqualTo(Tables.columns("a: long; b: decimal(18,1)"));
  }

  @Test
  void aTableThatReadsButProbablyNotAsMeantIsWarnedOf() throws IOException {
    for (String text : List.of("a,b\n1, x\n", "a, b\n1, x\n", "")) {
      Source source =
          Tables.source(
              Tables.file(folder.resolve("t.csv"), text), Layout.UNSTATED, "a: int; b: string");
      Schemas.review(CONF, source, TableFiles.list(CONF, source), warnings::add);
    }

    assertThat(warnings)
        .satisfiesExactly(
            first -> assertThat(first).contains("csv(separator: \", \")"),
            second -> assertThat(second).contains("t.csv is empty"));
  }

  @Test
  void twoSeparatorsThatBothFitAreAnError() {
    assertThatThrownBy(() -> infer("a;b,c\n1;2,3\n"))
        .hasMessageContainingAll("ambiguous", "csv(separator: ");
  }

  @Test
  void unnamedAndRepeatedColumnsGetNames() throws IOException {
    Source source = infer(",a,A\nx,y,z\n");

    assertThat(source.columns()).map(Column::name).containsExactly("column1", "a", "A_2");
    assertThat(Tables.texts(source)).containsExactly("[x, y, z]");
    assertThat(infer("1;x\n", "header", "false").columns())
        .isEqualTo(Tables.columns("column1: long; column2: string"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          id;v/1;19,90/2;5      | csv(decimal: ",")
          id;v/1;16.01.2026     | csv(date: "d.M.yyyy")
          id;v/1;5/2;NA         | csv(null: "NA")
          o1;120/o2;80          | csv(header: false)
          Title/id;v/1;5        | skipping the rows above
          """)
  void aReadingThatMaySurpriseIsWarnedOf(String rows, String advice) throws IOException {
    infer(rows.replace('/', '\n'));

    assertThat(warnings).singleElement().asString().contains(advice);
  }
}

package dev.millrace.runtime.io.csv;

import static dev.millrace.runtime.io.fixture.Tables.CONF;
import static dev.millrace.runtime.io.fixture.Tables.layout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.io.read.TableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CsvWritingTest {
  @TempDir Path folder;

  private String written(Layout layout, String... values) throws IOException {
    Path out = Files.createTempDirectory(folder, "out");
    Source source =
        Tables.write(
            out,
            layout,
            Tables.columns("s: string"),
            Arrays.stream(values).map(Collections::singletonList).toList());
    return Files.readString(Path.of(TableFiles.list(CONF, source).get(0).toString()));
  }

  @Test
  void quotesGoOnlyWhereTheyAreNeeded() throws IOException {
    assertThat(written(layout("csv"), " plain; text\t", null, "", "a,b", "5\"", "a\rb"))
        .isEqualTo("s\n plain; text\t\n\n\"\"\n\"a,b\"\n\"5\"\"\"\n\"a\rb\"\n");
  }

  @Test
  void anEmptyResultHasItsHeader() throws IOException {
    assertThat(written(layout("csv"))).isEqualTo("s\n");
  }

  @Test
  void forASpreadsheetFormulasStayText() throws IOException {
    assertThat(written(layout("csv", "spreadsheet", "true"), "=1+2", "@a", "'-b", "it's"))
        .isEqualTo("\uFEFFs\n'=1+2\n'@a\n''-b\nit's\n");
  }

  @Test
  void whatWouldNotReadBackIsRefused() throws IOException {
    assertThat(written(layout("hive"), "\"a", "", null)).isEqualTo("\"a\n\n\\N\n");
    assertThatThrownBy(() -> written(layout("hive"), "a\nb"))
        .hasMessageContaining("column s: \"a\\nb\" would not read back");
    assertThatThrownBy(() -> written(layout("hive"), "\\N"))
        .hasMessageContaining("would not read back");
    assertThatThrownBy(() -> written(layout("lines"), "a\nb"))
        .hasMessageContaining("cannot hold the line break");
    assertThatThrownBy(() -> written(layout("lines"), (String) null))
        .hasMessageContaining("cannot hold a null");
    assertThatThrownBy(() -> written(layout("csv", "encoding", "windows-1252"), "é", "赵"))
        .hasMessageContaining("\"赵\" has a character that windows-1252 lacks");
  }
}

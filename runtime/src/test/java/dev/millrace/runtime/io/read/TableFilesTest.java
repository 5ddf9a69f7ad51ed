package dev.millrace.runtime.io.read;

import static dev.millrace.runtime.io.fixture.Tables.CONF;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.value.LongValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableFilesTest {
  @TempDir Path folder;

  private void create(String... names) throws IOException {
    for (String name : names) {
      Tables.file(folder.resolve(name), "id\n1\n");
    }
  }

  private List<String> list(String path) throws IOException {
    Source source = Tables.source(folder.resolve(path), Layout.UNSTATED, "id: int");
    List<DataFile> files = TableFiles.list(CONF, source);
    assertThat(Tables.texts(source)).hasSameSizeAs(files);
    return files.stream()
        .map(file -> folder.relativize(Path.of(file.toString())).toString())
        .toList();
  }

  @Test
  void aFolderGivesAllBelowItButHiddenNames() throws IOException {
    create(
        "in/b.csv",
        "in/a/10:30.csv",
        "in/_SUCCESS",
        "in/.b.csv.swp",
        "in/_temporary/c.csv",
        "in/100% #1, ${x}?.csv");

    assertThat(list("in")).containsExactly("in/100% #1, ${x}?.csv", "in/a/10:30.csv", "in/b.csv");
    assertThat(list("in/_SUCCESS")).containsExactly("in/_SUCCESS");
  }

  @Test
  void aNameThatExistsIsNoGlob() throws IOException {
    create("a[1].csv", "a1.csv", "old [2]/x:y.csv", "old [2]/_z.csv", "old 2/other.csv");

    assertThat(list("a[1].csv")).containsExactly("a[1].csv");
    assertThat(list("a[0-9].csv")).containsExactly("a1.csv");
    assertThat(list("old [2]/*.csv")).containsExactly("old [2]/x:y.csv");
  }

  @Test
  void aFileThatAGlobMatchesTwiceIsReadOnce() throws IOException {
    create("u/a.csv", "u/b.csv", "u/c.csv");

    assertThat(list("{u/a.csv,u/[ab].csv}")).containsExactly("u/a.csv", "u/b.csv");
  }

  @ParameterizedTest
  @ValueSource(strings = {"absent.csv", "*.tsv", "a[.csv", "{a.csv", "no/such/*"})
  void aPathThatMatchesNothingIsAClearError(String path) {
    assertThatThrownBy(() -> list(path))
        .isInstanceOf(MillraceException.class)
        .hasMessageContainingAll("no file or folder", path);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aDeviceIsNotTakenForAnEmptyFile() {
    assertThatThrownBy(() -> list("/dev/zero")).hasMessageContaining("is a pipe or a device");
  }

  @Test
  void partitionsArePrunedByTheirTypedValues() throws IOException {
    create(
        "t/y=2025/m=9/a.csv", "t/y=2025/m=10/a.csv", "t/Y=2026/m=__HIVE_DEFAULT_PARTITION__/a.csv");
    Layout layout = new Layout(null, Map.of(), List.of("y", "m"));
    Source source = Tables.inferred(folder.resolve("t"), layout, warning -> {});
    Row row = Row.withColumns(Tables.columns("m: long"));

    assertThat(source.columns()).isEqualTo(Tables.columns("id: long; y: long; m: long"));
    assertThat(Tables.texts(source))
        .containsExactlyInAnyOrder("[1, 2025, 9]", "[1, 2025, 10]", "[1, 2026, null]");
    assertThat(
            TableFiles.list(CONF, source, row, candidate -> candidate.value(0).gt(LongValue.of(9))))
        .singleElement()
        .asString()
        .endsWith("m=10/a.csv");
    assertThat(
            Tables.texts(
                Tables.source(folder.resolve("t/y=2025/m=?"), layout, "y: int; m: int; id: int")))
        .containsExactly("[2025, 9, 1]");
  }

  @Test
  void aFileOutsideItsPartitionFoldersOrAFolderOfAnotherTypeIsAnError() throws IOException {
    create("t/dt=soon/a.csv", "u/a.csv");
    Layout layout = new Layout(null, Map.of(), List.of("dt"));

    assertThatThrownBy(
            () -> Tables.texts(Tables.source(folder.resolve("t"), layout, "id: int; dt: date")))
        .hasMessageContainingAll("dt=soon", "dt: date");
    assertThatThrownBy(
            () -> Tables.texts(Tables.source(folder.resolve("u"), layout, "id: int; dt: date")))
        .hasMessageContainingAll("u/a.csv", "partitioned by dt");
  }

  @Test
  void aHeaderThatStartsLikeABinaryFormatIsStillCsv() throws IOException {
    Path file = Tables.file(folder.resolve("people"), "ORCID,n\n1,ORC\n");

    assertThat(Tables.texts(Tables.inferred(file, Layout.UNSTATED, warning -> {})))
        .containsExactly("[1, ORC]");
  }
}

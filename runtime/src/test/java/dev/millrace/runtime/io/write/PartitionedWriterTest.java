package dev.millrace.runtime.io.write;

import static dev.millrace.runtime.io.fixture.Tables.CONF;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.fixture.Tables;
import dev.millrace.runtime.row.Column;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartitionedWriterTest {
  private static final Layout BY_KEY = new Layout("csv", Map.of(), List.of("_key"));
  private static final List<Column> COLUMNS = Tables.columns("_key: string; id: long");

  @TempDir Path folder;

  private List<Path> filesBelow(Path root) throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  @Test
  void anyValueStaysInsideTheOutputAndComesBack() throws IOException {
    List<List<Object>> rows = new ArrayList<>();
    for (String key :
        Arrays.asList(
            "../x",
            "..",
            "/etc",
            "a\\b",
            "x=y",
            "100%25 a:b+c",
            "",
            " ",
            null,
            "__HIVE_DEFAULT_PARTITION__",
            "*{a,b}[1]?",
            "${user.name}",
            "a\nb\0")) {
      rows.add(Arrays.asList(key, (long) rows.size()));
    }
    Path out = folder.resolve("out");

    Source source = Tables.write(out, BY_KEY, COLUMNS, rows);

    assertThat(filesBelow(folder))
        .hasSameSizeAs(rows)
        .allMatch(file -> file.getParent().getParent().equals(out));
    assertThat(Tables.read(source, 1000)).containsExactlyInAnyOrderElementsOf(rows);
  }

  @Test
  void withMorePartitionsThanOpenFilesEachStillGetsOneFileInOrder() throws IOException {
    Configuration conf = new Configuration(CONF);
    conf.setInt(PartitionedWriter.MAX_OPEN_FILES, 3);
    List<List<Object>> rows = new ArrayList<>();
    for (long id = 0; id < 3000; id++) {
      rows.add(List.of("k" + (1000 + id % 300), id));
    }

    Source source = Tables.write(conf, folder, BY_KEY, COLUMNS, rows);

    rows.sort(Comparator.comparing(row -> (String) row.get(0)));
    assertThat(filesBelow(folder)).hasSize(300);
    assertThat(Tables.read(source, Long.MAX_VALUE)).isEqualTo(rows);
  }

  @Test
  void aValueTooLongForAFolderIsAClearError() {
    assertThatThrownBy(
            () -> Tables.write(folder, BY_KEY, COLUMNS, List.of(List.of("x".repeat(300), 1L))))
        .hasMessageContainingAll("column _key", "too long");
  }
}

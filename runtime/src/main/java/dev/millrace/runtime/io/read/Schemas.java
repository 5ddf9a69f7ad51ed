package dev.millrace.runtime.io.read;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Format;
import dev.millrace.runtime.io.Inference;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.PartitionNames;
import dev.millrace.runtime.io.Source;
import dev.millrace.runtime.io.format.Formats;
import dev.millrace.runtime.io.text.Spelling;
import dev.millrace.runtime.io.text.TypeGuess;
import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;

/** Looks at a table before it is read: for its columns, if it declares none, and for surprises. */
public final class Schemas {
  private Schemas() {}

  /**
   * Returns the stored columns and then the partition columns.
   *
   * @param wholeInput whether to look at every row, after a failure that {@link
   *     Retry#WITH_WHOLE_INPUT_INFERRED} cures, or only at a sample
   * @param warnings receives messages that the user should see
   */
  public static List<Column> infer(
      Configuration conf, Source source, boolean wholeInput, Consumer<String> warnings)
      throws IOException {
    List<DataFile> files = TableFiles.list(conf, source);
    files.removeIf(file -> file.length() == 0);
    if (files.isEmpty()) {
      throw new MillraceException(
          FileAccess.display(source.path())
              + " is empty, so the columns of table "
              + source.name()
              + " are unknown; declare them, as in: table "
              + source.name()
              + "(id: long, name: string)");
    }
    List<Column> columns;
    try {
      Format format = new Formats(conf, source.layout()).of(files.get(0));
      columns =
          source
              .layout()
              .storedColumns(
                  format.infer(new Inference(conf, source, files, wholeInput, warnings)));
    } catch (IOException | RuntimeException e) {
      throw TableReader.unreadable(files.get(0), e);
    }
    List<String> partitionColumns = source.layout().partitionColumns();
    for (int level = 0; level < partitionColumns.size(); level++) {
      columns.add(new Column(partitionColumns.get(level), partitionType(files, level)));
    }
    return columns;
  }

  /**
   * Warns of an input that will read, but probably not as meant. It looks at one file's opening.
   */
  public static void review(
      Configuration conf, Source source, List<DataFile> files, Consumer<String> warnings) {
    DataFile first = files.stream().filter(file -> file.length() > 0).findFirst().orElse(null);
    if (first != null) {
      try {
        new Formats(conf, source.layout())
            .of(first)
            .review(conf, source, first)
            .ifPresent(warnings);
      } catch (IOException | RuntimeException e) {
        throw TableReader.unreadable(first, e);
      }
    } else if (!files.isEmpty()) {
      warnings.accept(files.get(0) + " is empty, so table " + source.name() + " has no rows");
    }
  }

  private static ColumnType partitionType(List<DataFile> files, int level) {
    TypeGuess guess = new TypeGuess(new Spelling("csv", Layout.UNSTATED));
    for (DataFile file : files) {
      String value = PartitionNames.value(file.partitionFolders().get(level));
      if (value != null && value.isBlank()) {
        guess.addString();
      } else if (value != null) {
        byte[] bytes = value.getBytes(StandardCharsets.UTF_8);
        guess.add(bytes, 0, bytes.length);
      }
    }
    return guess.type();
  }
}

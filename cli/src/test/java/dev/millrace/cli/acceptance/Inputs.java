package dev.millrace.cli.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.apache.hadoop.io.compress.bzip2.CBZip2OutputStream;

/** Writes the input files of a case. */
final class Inputs {
  private static final Pattern COLUMN = Pattern.compile("(?U)(?:`([^`]+)`|(\\w+)): ");

  private Inputs() {}

  static void write(Case spec, Path folder) throws IOException {
    for (Directive pipe : spec.all("first", "pipe")) {
      for (Map.Entry<String, Directive> table : spec.tablesOf(pipe).entrySet()) {
        write(folder.resolve(table.getKey() + ".csv"), table(table.getKey(), table.getValue()));
      }
    }
    for (Directive file : spec.all("file", "bytes", "base64")) {
      write(folder.resolve(file.rest()), content(file));
    }
  }

  static void write(Path file, byte[] content) throws IOException {
    Files.createDirectories(file.getParent());
    Files.write(file, content);
  }

  private static byte[] table(String name, Directive table) {
    String header =
        COLUMN
            .matcher(Directive.expand(table.rest()))
            .results()
            .map(column -> Csv.quote(column.group(column.group(1) != null ? 1 : 2)))
            .collect(Collectors.joining(",", "", "\n"));
    byte[] rows =
        table.word().equals("table")
            ? Directive.unescape(table.text())
            : randomRows(name, table.block().get(0));
    return Bytes.concat(header.getBytes(UTF_8), rows);
  }

  private static byte[] randomRows(String table, String recipes) {
    List<String> parts = Splitter.on("; ").splitToList(recipes);
    List<RandomColumn> columns = new ArrayList<>();
    parts.stream()
        .skip(1)
        .forEachOrdered(
            recipe -> columns.add(new RandomColumn(recipe, table + " " + columns.size())));
    StringBuilder text = new StringBuilder();
    int count = Integer.parseInt(parts.get(0).replace(" rows", ""));
    for (int row = 0; row < count; row++) {
      for (RandomColumn column : columns) {
        text.append(column.next(row)).append(',');
      }
      text.setCharAt(text.length() - 1, '\n');
    }
    return text.toString().getBytes(UTF_8);
  }

  private static byte[] content(Directive file) throws IOException {
    if (file.word().equals("base64")) {
      return Base64.getMimeDecoder().decode(file.text());
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = compressing(file.rest(), bytes)) {
      out.write(
          Directive.unescape(
              file.word().equals("file") ? file.text() : file.text().replace("\n", "")));
    }
    return bytes.toByteArray();
  }

  private static OutputStream compressing(String name, OutputStream out) throws IOException {
    if (name.endsWith(".bz2")) {
      out.write("BZ".getBytes(UTF_8)); // Hadoop's stream leaves the magic bytes to its caller.
      return new CBZip2OutputStream(out);
    }
    return name.endsWith(".gz") ? new GZIPOutputStream(out) : out;
  }
}

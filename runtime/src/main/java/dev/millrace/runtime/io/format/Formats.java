package dev.millrace.runtime.io.format;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Compression;
import dev.millrace.runtime.io.DataFile;
import dev.millrace.runtime.io.FileAccess;
import dev.millrace.runtime.io.Format;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.csv.CsvFormat;
import dev.millrace.runtime.io.csv.LinesFormat;
import dev.millrace.runtime.io.sequence.SequenceFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceLoader;
import org.apache.hadoop.conf.Configuration;

/** Finds formats by name, and the formats of one table's files. */
public final class Formats {
  private static final Map<String, String> BY_EXTENSION =
      Map.of(
          "csv",
          "csv",
          "tsv",
          "csv",
          "jsonl",
          "jsonl",
          "ndjson",
          "jsonl",
          "json",
          "jsonl",
          "parquet",
          "parquet",
          "orc",
          "orc",
          "avro",
          "avro",
          "seq",
          "sequence",
          "hive",
          "hive");

  private final Configuration conf;
  private final Layout layout;
  private final Map<String, Format> byExtension = new HashMap<>();

  /** Prepares to tell the formats of a table's files. */
  public Formats(Configuration conf, Layout layout) {
    this.conf = conf;
    this.layout = layout;
  }

  /** Returns the format with this name. */
  public static Format named(String name) {
    switch (name) {
      case "csv":
        return CsvFormat.csv();
      case "hive":
        return CsvFormat.hive();
      case "lines":
        return new LinesFormat();
      case "sequence":
        return new SequenceFormat();
      default:
        return plugIn(name);
    }
  }

  /** Returns the format in which an output is written. */
  public static Format ofOutput(Layout layout) {
    return named(Objects.requireNonNullElse(layout.format(), "csv"));
  }

  private static Format plugIn(String name) {
    for (Format format : ServiceLoader.load(Format.class)) {
      if (format.name().equals(name)) {
        return format;
      }
    }
    throw new MillraceException("the format " + name + " needs millrace-formats on the class path");
  }

  /**
   * Returns the format of a file that is not empty. Where neither the layout nor the extension
   * tells, the first file with that extension speaks for the rest.
   */
  public Format of(DataFile file) throws IOException {
    String stated = layout.format();
    String extension = stated != null ? "" : extension(file);
    Format format = byExtension.get(extension);
    if (format == null) {
      String name = stated != null ? stated : BY_EXTENSION.get(extension);
      format = named(name != null ? name : byMagic(file));
      byExtension.put(extension, format);
    }
    return format;
  }

  private static String extension(DataFile file) {
    String name = file.path().getName().toLowerCase(Locale.ROOT);
    String compression = Compression.ofFile(name).extension();
    String plain = name.substring(0, name.length() - compression.length());
    int dot = plain.lastIndexOf('.');
    String extension = dot < 0 ? "" : plain.substring(dot + 1);
    return BY_EXTENSION.containsKey(extension) ? extension : "";
  }

  private String byMagic(DataFile file) throws IOException {
    String head = fourBytes(file, 0);
    if (head.equals("Obj\1")) {
      return "avro";
    }
    if (head.equals("SEQ\6")) {
      return "sequence";
    }
    // A header row may well start with ORC or PAR1, so these two must also end as they should.
    if (head.equals("PAR1") && fourBytes(file, file.length() - 4).equals("PAR1")) {
      return "parquet";
    }
    boolean isOrc =
        head.startsWith("ORC")
            && head.length() == 4
            && fourBytes(file, file.length() - 4).matches("ORC[^\n]");
    return isOrc ? "orc" : "csv";
  }

  private String fourBytes(DataFile file, long offset) throws IOException {
    return new String(FileAccess.read(conf, file.path(), offset, 4), StandardCharsets.ISO_8859_1);
  }
}

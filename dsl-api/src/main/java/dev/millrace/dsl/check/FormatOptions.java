package dev.millrace.dsl.check;

import dev.millrace.dsl.function.Patterns;
import dev.millrace.dsl.source.Diagnostics;
import dev.millrace.dsl.source.Problem;
import dev.millrace.dsl.source.Span;
import dev.millrace.dsl.source.Suggestions;
import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.StorageClause;
import dev.millrace.dsl.syntax.Words;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks a format's name, and the names and values of its options. */
final class FormatOptions {
  private static final List<String> DELIMITED =
      List.of(
          "header",
          "separator",
          "quote",
          "null",
          "decimal",
          "date",
          "timestamp",
          "encoding",
          "compression",
          "spreadsheet");
  private static final Map<String, String> OTHER_FORMATS =
      Map.of("tsv", "csv(separator: \"\\t\")", "json", "jsonl", "ndjson", "jsonl", "text", "lines");
  private static final Map<String, String> OTHER_OPTIONS =
      Map.of(
          "sep",
          "separator",
          "delimiter",
          "separator",
          "delim",
          "separator",
          "charset",
          "encoding",
          "codec",
          "compression");

  private FormatOptions() {}

  /** Returns the options as plain text, in the order written. */
  static Map<String, String> check(
      Name format, List<StorageClause.Option> options, Diagnostics diagnostics) {
    if (!Words.FORMATS.contains(format.key())) {
      throw unknown(format, "there is no format", OTHER_FORMATS, Words.FORMATS, "formats");
    }
    List<String> known = optionsOf(format.key());
    Map<String, String> values = new LinkedHashMap<>();
    diagnostics.all(
        options,
        option -> {
          Name name = option.name();
          if (!known.contains(name.key())) {
            throw unknown(name, format.key() + " has no option", OTHER_OPTIONS, known, "options");
          } else if (values.put(name.key(), value(format.key(), option)) != null) {
            throw Problem.at(name.span(), "'" + name.key() + "' is given twice");
          }
          return option;
        });
    String separator = values.getOrDefault("separator", "");
    String quote = values.getOrDefault("quote", format.key().equals("csv") ? "\"" : "");
    if (!quote.isEmpty() && separator.contains(quote)) {
      throw Problem.at(format.span(), "the separator cannot hold the quote character");
    }
    return Collections.unmodifiableMap(values);
  }

  private static Problem unknown(
      Name name, String subject, Map<String, String> synonyms, List<String> known, String kinds) {
    return Problem.at(
        name.span(),
        subject + " named '" + name.text() + "'",
        synonyms.containsKey(name.key())
            ? "write " + synonyms.get(name.key())
            : Suggestions.forName(name.text(), known, kinds));
  }

  private static List<String> optionsOf(String format) {
    return switch (format) {
      case "csv", "hive" -> DELIMITED;
      case "jsonl" -> List.of("date", "timestamp", "encoding", "compression");
      case "lines" -> List.of("encoding", "compression");
      default -> List.of("compression");
    };
  }

  private static List<String> codecsOf(String format) {
    return switch (format) {
      case "parquet" -> List.of("none", "snappy", "gzip", "zstd");
      case "orc" -> List.of("none", "snappy", "gzip", "zlib", "zstd");
      case "avro" -> List.of("none", "snappy", "gzip", "deflate", "bzip2", "zstd");
      case "sequence" -> List.of("none", "gzip");
      default -> List.of("none", "gzip", "bzip2", "zstd");
    };
  }

  private static String value(String format, StorageClause.Option option) {
    String name = option.name().key();
    Object value = option.value().value();
    Span span = option.value().span();
    if (name.equals("header") || name.equals("spreadsheet")) {
      require(value instanceof Boolean, span, "'" + name + "' is true or false, without quotes");
      return String.valueOf(value);
    }
    require(value instanceof String, span, "'" + name + "' needs a string in quotes");
    String text = String.valueOf(value);
    boolean oneLine = !text.contains("\n") && !text.contains("\r");
    switch (name) {
      case "separator" ->
          require(
              oneLine && !text.isEmpty(), span, "a separator cannot be empty or break the line");
      case "quote" ->
          require(
              oneLine && text.matches("\\p{ASCII}?"),
              span,
              "a quote is one ASCII character, or \"\" for none");
      case "decimal" -> require(text.matches("[.,]"), span, "the decimal mark is \".\" or \",\"");
      case "date", "timestamp" -> Patterns.checkTimePattern(text, span);
      case "encoding" -> checkEncoding(text, span);
      case "compression" -> {
        return codec(format, new Name(text, span));
      }
      default -> require(oneLine, span, "'" + name + "' cannot break the line");
    }
    return text;
  }

  private static String codec(String format, Name codec) {
    List<String> codecs = codecsOf(format);
    if (!codecs.contains(codec.key())) {
      throw unknown(codec, format + " has no compression", Map.of(), codecs, "choices");
    }
    return codec.key();
  }

  private static void checkEncoding(String name, Span span) {
    try {
      var unused = Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw Problem.at(
          span,
          "there is no encoding named '" + name + "'",
          "use one of Java's names, such as UTF-8, GBK or windows-1252");
    }
  }

  private static void require(boolean holds, Span span, String rule) {
    if (!holds) {
      throw Problem.at(span, rule);
    }
  }
}

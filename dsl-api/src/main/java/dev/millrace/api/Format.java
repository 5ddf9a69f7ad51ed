package dev.millrace.api;

import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.StorageClause;
import java.util.List;
import java.util.Optional;

/** How rows are written in files, with the options that the language reference lists. */
public final class Format {
  private final Name name;
  private final List<StorageClause.Option> options;

  private Format(Name name, List<StorageClause.Option> options) {
    this.name = name;
    this.options = options;
  }

  private static Format named(String name) {
    return new Format(new Assembly().name(name), List.of());
  }

  /** Comma-separated values, or any other separator. */
  public static Format csv() {
    return named("csv");
  }

  /** Hive's default text. */
  public static Format hive() {
    return named("hive");
  }

  /** One JSON object per line. */
  public static Format jsonl() {
    return named("jsonl");
  }

  /** One string per line. */
  public static Format lines() {
    return named("lines");
  }

  /** Apache Parquet. */
  public static Format parquet() {
    return named("parquet");
  }

  /** Apache ORC. */
  public static Format orc() {
    return named("orc");
  }

  /** Apache Avro. */
  public static Format avro() {
    return named("avro");
  }

  /** Hadoop SequenceFiles. */
  public static Format sequence() {
    return named("sequence");
  }

  /** Sets whether each file has a row of column names. */
  public Format header(boolean present) {
    return with("header", present);
  }

  /** Sets the text between fields. */
  public Format separator(String text) {
    return with("separator", text);
  }

  /** Sets the quote character; the empty string means none. */
  public Format quote(String character) {
    return with("quote", character);
  }

  /** Sets the text that stands for null. */
  public Format nullText(String text) {
    return with("null", text);
  }

  /** Sets the decimal mark, a point or a comma. */
  public Format decimalMark(String mark) {
    return with("decimal", mark);
  }

  /** Sets the {@code java.time} pattern of dates. */
  public Format datePattern(String pattern) {
    return with("date", pattern);
  }

  /** Sets the {@code java.time} pattern of timestamps. */
  public Format timestampPattern(String pattern) {
    return with("timestamp", pattern);
  }

  /** Sets the character encoding. */
  public Format encoding(String charset) {
    return with("encoding", charset);
  }

  /** Sets the compression of an output, such as {@code gzip}. */
  public Format compression(String codec) {
    return with("compression", codec);
  }

  /** Sets whether an output is made safe to open in a spreadsheet. */
  public Format spreadsheet(boolean wanted) {
    return with("spreadsheet", wanted);
  }

  private Format with(String option, Object value) {
    Assembly call = new Assembly();
    List<StorageClause.Option> others =
        options.stream().filter(o -> !o.name().text().equals(option)).toList();
    return new Format(
        name,
        Expr.appended(
            others,
            new StorageClause.Option(call.name(option), JavaLiterals.literal(value, call))));
  }

  StorageClause appliedTo(StorageClause storage) {
    return new StorageClause(
        storage.location(), Optional.of(name), options, storage.partitionColumns());
  }
}

package dev.millrace.launcher.differential;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes up input tables full of nulls, duplicates, ties, hot keys and awkward text. */
final class Tables {
  /** A column and the values that it draws from. The first is the hot one. */
  private record Field(String name, Kind kind, String type, List<String> values) {
    Field(String name, Kind kind, String type, String values) {
      this(name, kind, type, List.of(values.split("\\|", -1)));
    }
  }

  private static final List<Field> FIELDS =
      List.of(
          new Field("k", Kind.INTEGER, "int", "7|0|1|2|3|4|5|6|8|9|10|11|12|40|-3"),
          new Field("g", Kind.TEXT, "string", "a|b||A|a |ab|赵敏|😀|\uFF5E|é"),
          new Field("n", Kind.INTEGER, "int", "1|0|-1|2|-2|3|7|255|256|-129|2147483647"),
          new Field(
              "big", Kind.INTEGER, "long", "7|0|-1|65536|4294967296|-4294967297|123456789012"),
          new Field("d", Kind.DECIMAL, "decimal(10,2)", "7|0|2.5|-0.25|0.05|1|19.99|-2.55|1234.56"),
          new Field(
              "w",
              Kind.DECIMAL,
              "decimal(30,4)",
              "2.5|7|0.0001|922337203685477.5808|-922337203685477.5807|12345678901234567890.1234"),
          new Field("x", Kind.DOUBLE, "double", "2.5|0|-0.0|0.25|-1|7|-2.5|1024.75|NaN"),
          new Field(
              "s",
              Kind.TEXT,
              "string",
              "a b|12|-3| 7|1.5||a,b|say \"hi\"|two\nlines|a  b a|50%_|Straße|a😀b|a longer text, of more than sixteen bytes"),
          new Field("b", Kind.BOOLEAN, "boolean", "true|false"),
          new Field(
              "ts",
              Kind.TIMESTAMP,
              "timestamp",
              "2024-02-29 12:00:00|2024-02-29 12:00:01|2024-02-29 11:59:58.5|1969-12-31 23:59:59.999999|2026-03-08 02:30:00|2024-01-31 00:00:00"),
          new Field("dt", Kind.DATE, "date", "2024-02-29|2024-03-01|2024-01-31|1969-12-31"));

  private final Dice dice;
  private final Oracle oracle;
  private final Path folder;
  private final StringBuilder declarations = new StringBuilder();

  Tables(Dice dice, Oracle oracle, Path folder) {
    this.dice = dice;
    this.oracle = oracle;
    this.folder = folder;
  }

  /** The {@code table} statements so far. */
  String declarations() {
    return declarations.toString();
  }

  /** Creates a table in DuckDB and in a file. Its column {@code id} is unique. */
  Relation create(int rows) {
    String name = dice.newName("t");
    String types =
        FIELDS.stream().map(f -> ", " + f.name + ": " + f.type).collect(Collectors.joining());
    oracle.execute("create table " + name + "(id long" + types.replace(":", "") + ")");
    double hot = dice.pick(List.of(0.0, 0.3, 0.7));
    double nulls = dice.pick(List.of(0.0, 0.1, 0.1, 0.4));
    if (rows > 0) {
      oracle.execute(
          IntStream.range(0, rows)
              .mapToObj(id -> row(id, hot, nulls))
              .collect(Collectors.joining(", ", "insert into " + name + " values ", "")));
    }
    declarations.append("table %s(id: long%s) %s\n".formatted(name, types, export(name, rows)));

    List<Term> columns = new ArrayList<>();
    FIELDS.forEach(field -> columns.add(Term.column(field.name, field.kind)));
    columns.add(Term.column("id", Kind.INTEGER));
    return new Relation("from " + name, name, rows, columns, columns.subList(0, 2));
  }

  private String row(int id, double hot, double nulls) {
    StringBuilder row = new StringBuilder("(" + id);
    for (Field field : FIELDS) {
      String value = dice.chance(hot) ? field.values.get(0) : dice.pick(field.values);
      row.append(", ").append(dice.chance(nulls) ? "null" : Oracle.quote(value));
    }
    return row + ")";
  }

  /** Writes the table, and returns the clauses that find it. */
  private String export(String name, int rows) {
    Path path = folder.resolve(name);
    String options = "format csv";
    String clauses = "csv";
    if (dice.chance(0.15)) {
      options = "format parquet";
      clauses = "parquet";
    } else if (rows > 0 && dice.chance(0.15)) {
      options += ", partition_by (dt)";
      clauses += " partitioned by dt";
    }
    oracle.execute("copy %s to %s (%s)".formatted(name, Oracle.quote(path), options));
    return "at \"" + name + "\" " + clauses;
  }
}

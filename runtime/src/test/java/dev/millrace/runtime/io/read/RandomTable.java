package dev.millrace.runtime.io.read;

import dev.millrace.runtime.row.Column;
import dev.millrace.runtime.value.ColumnType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A table of random columns, full of the values that formats get wrong. */
public record RandomTable(List<Column> columns, List<List<Object>> rows) {
  private static final List<String> TYPES =
      List.of(
          "boolean",
          "int",
          "long",
          "double",
          "decimal(9,2)",
          "decimal(18,4)",
          "decimal(38,10)",
          "date",
          "timestamp",
          "string",
          "string",
          "string");
  private static final List<String> PIECES =
      List.of(
          "a",
          "word ",
          "\"",
          "\"\"",
          ",",
          ";",
          "|",
          "\n",
          "\r\n",
          "\r",
          " ",
          "\t",
          "赵",
          "😀",
          "1,b\n2,c",
          "\\N",
          "NA",
          "=1",
          "'",
          "\uFEFF",
          "\0",
          "\\",
          "a longer run of plain text");

  public static RandomTable of(Random random, int mostRows) {
    List<Column> columns = new ArrayList<>();
    for (int left = 1 + random.nextInt(6); left > 0; left--) {
      columns.add(
          new Column("c" + left, ColumnType.parse(TYPES.get(random.nextInt(TYPES.size())))));
    }
    return of(random, columns, random.nextInt(mostRows + 1));
  }

  public static RandomTable of(Random random, List<Column> columns, int count) {
    List<List<Object>> rows = new ArrayList<>();
    for (int left = count; left > 0; left--) {
      List<Object> row = new ArrayList<>();
      columns.forEach(
          column -> row.add(random.nextInt(6) == 0 ? null : value(random, column.type())));
      rows.add(row);
    }
    return new RandomTable(columns, rows);
  }

  private static Object value(Random random, ColumnType type) {
    return switch (type.kind()) {
      case BOOLEAN -> random.nextBoolean();
      case INT -> (long) (random.nextInt() >> random.nextInt(32));
      case LONG -> random.nextLong() >> random.nextInt(64);
      case DOUBLE ->
          random.nextBoolean()
              ? random.nextInt(1000) / 8.0
              : Double.longBitsToDouble(random.nextLong());
      case DECIMAL -> decimal(random, type);
      case DATE -> date(random);
      case TIMESTAMP ->
          date(random).atStartOfDay().plusNanos(random.nextLong(86_400_000_000L) * 1000);
      case STRING -> text(random);
    };
  }

  private static BigDecimal decimal(Random random, ColumnType type) {
    BigInteger digits =
        new BigInteger(random.nextInt(128), random).mod(BigInteger.TEN.pow(type.precision()));
    return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), type.scale());
  }

  private static LocalDate date(Random random) {
    return LocalDate.ofEpochDay(random.nextInt(-200_000, 100_000));
  }

  private static String text(Random random) {
    StringBuilder text = new StringBuilder();
    for (int left = random.nextInt(5); left > 0; left--) {
      text.append(PIECES.get(random.nextInt(PIECES.size())));
    }
    return text.toString();
  }
}

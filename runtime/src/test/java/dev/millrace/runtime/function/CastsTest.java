package dev.millrace.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          string       | ' 12 '                | int          | 12
          string       | -1.5                  | int          | -2
          string       | 1e2                   | long         | 100
          string       | 99999999999           | int          |
          string       | ''                    | long         |
          string       | 1.005                 | decimal(5,2) | 1.01
          string       | 999.995               | decimal(5,2) |
          string       | Yes                   | boolean      | true
          string       | maybe                 | boolean      |
          string       | 2026-01-16 08:30:00   | date         | 2026-01-16
          string       | 2026-02-30            | date         |
          string       | soon                  | timestamp    |
          string       | 1,5                   | double       |
          double       | 0.49999999999999994   | long         | 0
          double       | -2.5                  | int          | -3
          double       | 9223372036854775808   | long         |
          double       | NaN                   | long         |
          double       | Infinity              | decimal(5,2) |
          double       | 0.125                 | decimal(5,2) | 0.13
          double       | 1e22                  | decimal(30,1)| 10000000000000000000000.0
          long         | 1000                  | decimal(5,2) |
          decimal(3,2) | 0.01                  | boolean      | true
          boolean      | true                  | decimal(3,1) | 1.0
          timestamp    | 1969-12-31 23:59:59.5 | date         | 1969-12-31
          date         | 1969-12-31            | timestamp    | 1969-12-31 00:00:00
          """)
  void aValueConvertsOrGivesNull(String from, String text, String to, String expected) {
    ColumnType type = ColumnType.parse(to);
    assertThat(tryCast(ColumnType.parse(from).valueOf(text), type).describe())
        .isEqualTo(String.valueOf(expected));
    assertThat(tryCast(ColumnType.parse(from).newValue(), type).isNull()).isTrue();
  }

  @Test
  void aStrictCastNamesTheValueOnOneLine() {
    assertThatThrownBy(() -> Casts.toInt(StringValue.of("two\n\"lines\"")))
        .hasMessage("cannot cast \"two\\u000a\\\"lines\\\"\" to int; try_cast would give null");
    assertThatThrownBy(() -> Casts.toDecimal(DecimalValue.of("1000.00"), 5, 2))
        .hasMessage("overflow: 1000.00 does not fit the type decimal(5,2)");
  }

  private static Value tryCast(Value value, ColumnType type) {
    return switch (type.kind()) {
      case BOOLEAN -> Casts.tryToBoolean(value);
      case INT -> Casts.tryToInt(value);
      case LONG -> Casts.tryToLong(value);
      case DECIMAL -> Casts.tryToDecimal(value, type.precision(), type.scale());
      case DOUBLE -> Casts.tryToDouble(value);
      case STRING -> Casts.toText(value);
      case DATE -> Casts.tryToDate(value);
      case TIMESTAMP -> Casts.tryToTimestamp(value);
    };
  }
}

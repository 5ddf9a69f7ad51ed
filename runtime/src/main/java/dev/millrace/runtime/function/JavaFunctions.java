package dev.millrace.runtime.function;

import dev.millrace.runtime.value.ColumnType;
import dev.millrace.runtime.value.Days;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import dev.millrace.runtime.value.ValueException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import org.jspecify.annotations.Nullable;

/** Takes the results and failures of users' Java methods. */
public final class JavaFunctions {
  private JavaFunctions() {}

  /** Stores what a method returned, converting it to the declared type as a cast would. */
  public static void store(@Nullable Object returned, ColumnType type, Value result) {
    if (returned instanceof BigDecimal) {
      StringValue digits = StringValue.of(returned.toString());
      DecimalValue number = Casts.tryToDecimal(digits, type.precision(), type.scale());
      if (number.isNull()) {
        throw misfit(returned, type);
      }
      result.set(number);
    } else if (returned instanceof LocalDate || returned instanceof LocalDateTime) {
      if (Math.abs(((Temporal) returned).get(ChronoField.YEAR)) > Days.LAST_YEAR) {
        throw misfit(returned, type);
      }
      result.setObject(returned);
    } else {
      result.setObject(returned);
    }
  }

  private static ValueException misfit(Object returned, ColumnType type) {
    return new ValueException("returned " + returned + ", which does not fit the type " + type);
  }

  /** Returns the failure of a call, naming its arguments. */
  public static ValueException failure(String function, Throwable cause, Value... arguments) {
    Throwable thrown = cause instanceof ExceptionInInitializerError ? cause.getCause() : cause;
    String problem = cause instanceof ValueException ? cause.getMessage() : "threw " + thrown;
    return new ValueException(Failures.call(function, arguments) + " " + problem, cause);
  }
}

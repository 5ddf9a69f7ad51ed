package dev.millrace.dsl.function;

import static dev.millrace.dsl.function.Argument.INTEGER;
import static dev.millrace.dsl.function.Argument.STRING;
import static dev.millrace.dsl.function.Argument.TIME;
import static dev.millrace.dsl.function.Argument.TIME_PATTERN;
import static dev.millrace.dsl.function.Argument.UNIT;
import static dev.millrace.dsl.function.Owner.TIMES;

import dev.millrace.dsl.source.Problem;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Type;
import java.util.List;

/** Functions of dates and timestamps. */
final class TimeFunctions {
  static final List<Signature> ALL =
      List.of(
          TIMES.function("year", TIME).gives(Type.INT),
          TIMES.function("month", TIME).gives(Type.INT),
          TIMES.function("day", TIME).gives(Type.INT),
          TIMES.function("weekday", TIME).gives(Type.INT),
          TIMES.function("hour", TIME).gives(Type.INT),
          TIMES.function("minute", TIME).gives(Type.INT),
          TIMES.function("second", TIME).gives(Type.INT),
          TIMES.function("date_add", TIME, INTEGER, UNIT).typedBy(TimeFunctions::add),
          TIMES
              .function("date_trunc", TIME, UNIT)
              .typedBy(call -> call.giving(call.get(0).type(), false)),
          TIMES.function("date_diff", TIME, TIME, UNIT).gives(Type.LONG),
          TIMES.function("from_unix", INTEGER, UNIT).givesOrFails(Type.TIMESTAMP),
          TIMES.function("to_unix", TIME, UNIT).gives(Type.LONG),
          parser("parse_date").givesOrFails(Type.DATE),
          parser("try_parse_date").gives(Type.DATE),
          parser("parse_timestamp").givesOrFails(Type.TIMESTAMP),
          parser("try_parse_timestamp").gives(Type.TIMESTAMP),
          Owner.TIME_PATTERN.function("format_time", TIME, TIME_PATTERN).gives(Type.STRING));

  private TimeFunctions() {}

  private static Signature.Builder parser(String name) {
    return Owner.TIME_PATTERN.function(name, STRING, TIME_PATTERN);
  }

  private static Expr add(Invocation call) {
    Type type = call.get(0).type();
    String unit = Patterns.unit(call.get(2));
    if (type.equals(Type.DATE) && Patterns.isShorterThanADay(unit)) {
      throw Problem.at(
          call.get(2).span(),
          "a date has no " + unit + "s to add to",
          "convert it with cast(... as timestamp)");
    }
    return call.giving(type, true);
  }
}

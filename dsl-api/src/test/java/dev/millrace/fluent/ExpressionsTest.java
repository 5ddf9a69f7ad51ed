package dev.millrace.fluent;

import static dev.millrace.api.Pipelines.from;
import static dev.millrace.api.Pipelines.literal;
import static dev.millrace.api.Pipelines.nullValue;
import static dev.millrace.api.Pipelines.number;
import static dev.millrace.api.Pipelines.when;
import static dev.millrace.fluent.Shop.AMOUNT;
import static dev.millrace.fluent.Shop.DT;
import static dev.millrace.fluent.Shop.OID;
import static dev.millrace.fluent.Shop.ORDERS;
import static dev.millrace.fluent.Shop.PAID;
import static dev.millrace.fluent.Shop.QTY;
import static dev.millrace.fluent.Shop.TABLES;
import static dev.millrace.fluent.Shop.UID;
import static dev.millrace.fluent.Shop.assertMeans;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CaseFormat;
import dev.millrace.api.Aggregates;
import dev.millrace.api.DataType;
import dev.millrace.api.Expr;
import dev.millrace.api.Functions;
import dev.millrace.api.Pipeline;
import dev.millrace.api.Rows;
import dev.millrace.api.TextFunctions;
import dev.millrace.api.TimeFunctions;
import dev.millrace.dsl.function.Catalog;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.Temporal;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@SuppressWarnings("BadImport") // from(...) reads as it does in the language.
class ExpressionsTest {
  private final Random random = new Random(1);

  private static void assertSays(Expr<?> expr, String text) {
    assertThat(expr).hasToString(text);
    assertMeans(
        from(ORDERS).select(expr.as("x")).write("result"),
        TABLES + "from orders | select x = " + text);
  }

  @Test
  void bracketsAppearOnlyWhereNeeded() {
    assertSays(
        QTY.plus(1).times(OID.minus(QTY.minus(-2))).modulo(3),
        "(qty + 1) * (oid - (qty - -2)) % 3");
    assertSays(QTY.negate().negate().dividedBy(literal(2).negate()), "-(-qty) / -(2)");
    assertSays(
        PAID.or(UID.isNotNull()).and(QTY.le(1).not()),
        "(paid or uid is not null) and not qty <= 1");
    assertSays(
        UID.in(List.of("a", "b")).not().ne(UID.like("a%")),
        "(uid not in (\"a\", \"b\")) != (uid like \"a%\")");
    assertSays(number(AMOUNT).between(1, 2.5).not(), "amount not between 1 and 2.5e0");
    assertSays(
        when(PAID, 1).when(QTY.ge(2), nullValue()).otherwise(0),
        "case when paid then 1 when qty >= 2 then null else 0 end");
    assertSays(
        UID.tryCast(DataType.decimal(5, 1)).cast(DataType.STRING),
        "cast(try_cast(uid as decimal(5,1)) as string)");
  }

  @Test
  void everyLiteralReadsBack() {
    assertSays(literal(Long.MIN_VALUE), "-9223372036854775808");
    assertSays(literal(new BigDecimal("1E+2")), "cast(100 as decimal(3,0))");
    assertSays(literal(new BigDecimal("-1.50E-7")), "-0.000000150");
    assertSays(literal(-0.0), "-0.0e0");
    assertSays(literal(Double.MIN_VALUE), "4.9e-324");
    assertSays(literal(Double.NaN), "cast(\"NaN\" as double)");
    assertSays(literal("\0\n\\'\ud800😀"), "\"\\u0000\\n\\\\'\\ud800😀\"");
    assertSays(literal(LocalDate.of(1, 2, 3)), "date \"0001-02-03\"");
    assertSays(literal(LocalDateTime.of(2026, 1, 16, 8, 30)), "timestamp \"2026-01-16 08:30:00\"");
    assertSays(
        literal(LocalDateTime.of(2026, 1, 16, 8, 30, 0, 1000)),
        "timestamp \"2026-01-16 08:30:00.000001\"");
  }

  @Test
  void everyBuiltInFunctionHasAMethodThatChecks() throws ReflectiveOperationException {
    Set<String> called = new HashSet<>();
    for (Class<?> family :
        List.of(Functions.class, TextFunctions.class, TimeFunctions.class, Aggregates.class)) {
      for (Method method : family.getDeclaredMethods()) {
        if (Modifier.isPublic(method.getModifiers())) {
          String name =
              CaseFormat.LOWER_CAMEL
                  .to(CaseFormat.LOWER_UNDERSCORE, method.getName())
                  .replace("if_else", "if");
          Object[] arguments =
              Stream.of(method.getGenericParameterTypes())
                  .map(type -> sample(type.getTypeName(), family, name))
                  .toArray();
          Expr<?> call = (Expr<?>) method.invoke(null, arguments);
          assertThat(call.toString()).startsWith(name + "(");
          Pipeline pipeline = stageFor(name, family, call).write("result");
          assertMeans(pipeline, pipeline.text());
          called.add(name);
        }
      }
    }
    assertThat(called).containsExactlyInAnyOrderElementsOf(Catalog.names());
  }

  private static Rows stageFor(String name, Class<?> family, Expr<?> call) {
    if (Set.of("split", "json_items").contains(name)) {
      return from(ORDERS).explode(call.as("x"));
    } else if (Set.of("median", "percentile", "string_agg").contains(name)) {
      return from(ORDERS).aggregate(call.as("x"));
    }
    return family == Aggregates.class
        ? from(ORDERS).window(call.as("x"))
        : from(ORDERS).derive(call.as("x"));
  }

  private static Object sample(String type, Class<?> family, String function) {
    String text = function.equals("json_get") ? "$.a" : "(d)";
    boolean time =
        type.contains(Temporal.class.getName())
            || (family == TimeFunctions.class && type.endsWith("<T>"));
    Expr<?> expr =
        time ? DT : type.contains("Boolean") ? PAID : literal(type.contains("String") ? text : 1);
    if (type.contains("Expr")) {
      return type.endsWith("[]") ? new Expr<?>[] {expr} : expr;
    }
    return type.endsWith("Unit") ? TimeFunctions.Unit.DAY : type.endsWith("String") ? text : 1;
  }

  @Test
  void randomExpressionsSurvivePrinting() {
    for (int run = 0; run < 300; run++) {
      Pipeline pipeline =
          from(ORDERS).filter(condition(4)).derive(anyNumber(3).as("x")).write("result");
      assertMeans(pipeline, pipeline.text());
    }
  }

  private Expr<Boolean> condition(int depth) {
    int next = depth - 1;
    return switch (depth <= 0 ? 0 : random.nextInt(9)) {
      case 1 -> condition(next).and(condition(next));
      case 2 -> condition(next).or(condition(next));
      case 3 -> condition(next).not();
      case 4 -> anyNumber(next).lt(anyNumber(next));
      case 5 -> condition(next).eq(condition(next));
      case 6 -> anyNumber(next).between(anyNumber(next), anyNumber(next));
      case 7 -> anyNumber(next).in(anyNumber(next), anyNumber(next));
      case 8 -> condition(next).isNull();
      default -> PAID;
    };
  }

  private Expr<Number> anyNumber(int depth) {
    int next = depth - 1;
    List<Expr<? extends Number>> leaves =
        List.of(
            QTY, AMOUNT, literal(-3), literal(new BigDecimal("0.50")), literal(1e-9), nullValue());
    return switch (depth <= 0 ? 0 : random.nextInt(7)) {
      case 1 -> anyNumber(next).plus(anyNumber(next));
      case 2 -> anyNumber(next).minus(anyNumber(next));
      case 3 -> anyNumber(next).times(anyNumber(next));
      case 4 -> number(anyNumber(next).dividedBy(anyNumber(next)));
      case 5 -> anyNumber(next).negate();
      case 6 -> when(condition(next), number(QTY)).otherwise(anyNumber(next));
      default -> number(leaves.get(random.nextInt(leaves.size())));
    };
  }
}

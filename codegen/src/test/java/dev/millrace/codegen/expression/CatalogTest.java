package dev.millrace.codegen.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.codegen.source.ValueTypes;
import dev.millrace.dsl.function.AggregateFunction;
import dev.millrace.dsl.function.Catalog;
import dev.millrace.dsl.source.CompileException;
import dev.millrace.plan.Expr;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Whatever the checker accepts must have a method in the runtime that gives the promised type. */
class CatalogTest {
  private static final List<String> COLUMNS =
      List.of("flag", "quantity", "id", "price", "weight", "name", "due", "seen");
  private static final List<String> LAST_ARGUMENTS = List.of("1", "name", "\"day\"");
  private static final List<String> TYPES =
      List.of("boolean", "int", "long", "decimal(12,1)", "double", "string", "date", "timestamp");

  @Test
  void everyFunctionCompilesForEveryTypeThatItAccepts() {
    List<Expr> calls = new ArrayList<>();
    for (String name : Catalog.names()) {
      if (Stream.of(AggregateFunction.values()).noneMatch(f -> f.spelling().equals(name))) {
        List<Expr> accepted = accepted(argumentLists().map(list -> name + "(" + list + ")"));
        assertThat(accepted).as(name).isNotEmpty();
        calls.addAll(accepted);
      }
    }
    assertGiveTheirTypes(calls);
  }

  @Test
  void everyOperatorAndCastCompilesForEveryTypeThatItAccepts() {
    List<String> texts = new ArrayList<>();
    for (String left : COLUMNS) {
      texts.add("-" + left);
      for (String operator : List.of("+", "-", "*", "/", "%", "<", "like")) {
        COLUMNS.forEach(right -> texts.add(left + " " + operator + " " + right));
      }
      for (String type : TYPES) {
        texts.add("cast(" + left + " as " + type + ")");
        texts.add("try_cast(" + left + " as " + type + ")");
      }
    }
    assertGiveTheirTypes(accepted(texts.stream()));
  }

  private static Stream<String> argumentLists() {
    List<String> lists = new ArrayList<>(COLUMNS);
    for (String first : COLUMNS) {
      for (String second : Stream.of(first, "1", "price", "name", "\"day\"").distinct().toList()) {
        lists.add(first + ", " + second);
        LAST_ARGUMENTS.forEach(third -> lists.add(first + ", " + second + ", " + third));
      }
    }
    return lists.stream();
  }

  private static List<Expr> accepted(Stream<String> texts) {
    return texts.flatMap(CatalogTest::ifAccepted).toList();
  }

  private static Stream<Expr> ifAccepted(String text) {
    try {
      return Stream.of(Expressions.check(text));
    } catch (CompileException refused) {
      return Stream.empty();
    }
  }

  private static void assertGiveTheirTypes(List<Expr> exprs) {
    Expressions expressions = new Expressions();
    exprs.forEach(expressions::value);
    Evaluator evaluator = (Evaluator) expressions.compile().newInstance();
    for (int index = 0; index < exprs.size(); index++) {
      Expr expr = exprs.get(index);
      Object value = evaluator.evaluate(index, Expressions.row());
      if (Form.givesSeveral(expr)) {
        assertThat((Iterable<?>) value).isEmpty();
      } else if (value instanceof DecimalValue number) {
        assertThat(number.scale()).as("%s", expr).isEqualTo(expr.type().scale());
      }
      if (value instanceof Value) {
        assertThat(value.getClass().getName()).isEqualTo(ValueTypes.of(expr.type()).toString());
      }
    }
  }
}

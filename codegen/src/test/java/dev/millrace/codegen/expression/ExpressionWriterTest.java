package dev.millrace.codegen.expression;

import static dev.millrace.codegen.expression.Expressions.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.millrace.codegen.source.CompiledClass;
import dev.millrace.runtime.value.BooleanValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExpressionWriterTest {
  private static final int JIT_LIMIT = 8000;

  private final Expressions expressions = new Expressions();

  @Test
  void shortExpressionsReadLikeThePipeline() {
    assertThat(expressions.value("price * (1 - 0.05 * price)"))
        .isEqualTo("row.price.times(ONE.minus(DECIMAL_0_05.times(row.price)))");
    assertThat(
            expressions.isTrue("name == \"electronics\" and (flag or due < date \"1998-12-01\")"))
        .isEqualTo(
            "row.name.eq(ELECTRONICS) && (row.flag.isTrue() || row.due.lt(DATE_1998_12_01))");
    assertThat(expressions.isTrue("not (id < 100 or name in (\"a\", \"b\"))"))
        .isEqualTo("row.id.ge(LONG_100) && NAME_OPTIONS.excludes(row.name)");
    assertThat(expressions.isNotTrue("name is not null and price between 0.06 - 0.01 and 0.07"))
        .isEqualTo("row.name.isNull() || !row.price.between(MIN_PRICE, DECIMAL_0_07)");
    assertThat(expressions.value("if(name is not null, 1, 0)"))
        .isEqualTo("row.name.isNull() ? ZERO : LONG_ONE");
    assertThat(expressions.isTrue("name like \"PROMO%\""))
        .isEqualTo("nameLike.like(row.name, PROMO_ANY).isTrue()");
  }

  @Test
  void onlyEqualListsShareAConstant() {
    assertThat(expressions.isTrue("id in (1, 2) or id in (1, 3) or quantity in (1, 2)"))
        .isEqualTo(
            "ID_OPTIONS.contains(row.id) || ID_OPTIONS_2.contains(row.id)"
                + " || ID_OPTIONS.contains(row.quantity)");
  }

  @Test
  void aConstantIsComputedOnceAndFailsOnlyWhenReached() {
    assertThat(expressions.isTrue("due <= date_add(date \"1998-12-01\", $days, \"day\")"))
        .isEqualTo("row.due.le(maxDue())");
    expressions.value("if(flag, 9223372036854775807 + $days, 0)");
    expressions.value("$days * 2");
    Evaluator evaluator = evaluator();

    assertThat(evaluator.evaluate(0, row("due", "1998-12-04"))).isEqualTo(true);
    assertThat(evaluator.evaluate(1, row())).hasToString("0");
    assertThatThrownBy(() -> evaluator.evaluate(1, row("flag", "true")))
        .hasMessageMatching(
            "test.pipe:2:\\d+: overflow: 9223372036854775807 \\+ 3 does not fit a long");
    assertThat(evaluator.evaluate(2, row()))
        .hasToString("6")
        .isSameAs(evaluator.evaluate(2, row()));
  }

  @Test
  void aFailureNamesTheLineThatItWasWrittenOn() {
    expressions.value("id +\n  cast(name as int)");
    assertThatThrownBy(() -> evaluator().evaluate(0, row("name", "x")))
        .hasMessageStartingWith("test.pipe:3:3: cannot cast \"x\" to int");
  }

  @Test
  void aRegexThatExhaustsTheStackNamesItsPlace() {
    expressions.value("regexp_like(name, \"^(a|b)*$\")");
    assertThatThrownBy(() -> evaluator().evaluate(0, row("name", "ab".repeat(500_000))))
        .hasMessageStartingWith("test.pipe:2:21: the regex \"^(a|b)*$\" repeats a group too often");
  }

  @Test
  void testsAndValuesAgreeOnEveryMixOfNulls() {
    List<String> conditions =
        List.of(
            "flag and id > 1",
            "not (flag or id > 1) or not flag",
            "id not in (1, null) or flag",
            "id in (2, 3) and not flag",
            "id not between 2 and quantity",
            "not (flag is null and id + 1 in (quantity, 2) and id * id > 0 and null)");
    for (String condition : conditions) {
      expressions.value(condition);
      expressions.isTrue(condition);
      expressions.isNotTrue(condition);
      expressions.isTrue("not (" + condition + ")");
    }
    Evaluator evaluator = evaluator();
    for (Boolean flag : Arrays.asList(true, false, null)) {
      for (Long id : Arrays.asList(1L, 2L, null)) {
        Evaluator.Columns row = row();
        row.flag.setObject(flag);
        row.id.setObject(id);
        for (int at = 0; at < 4 * conditions.size(); at += 4) {
          BooleanValue value = (BooleanValue) evaluator.evaluate(at, row);
          assertThat(
                  List.of(
                      evaluator.evaluate(at + 1, row),
                      evaluator.evaluate(at + 2, row),
                      evaluator.evaluate(at + 3, row)))
              .as("%s on %s", conditions.get(at / 4), row)
              .containsExactly(value.isTrue(), !value.isTrue(), value.isFalse());
        }
      }
    }
  }

  @Test
  void aUsersFunctionIsCalledOnce() {
    List<String> texts =
        List.of(
            "counted(id) between 1 and 9",
            "counted(id) not between 0.5 and quantity * id",
            "counted(id) in (quantity, id + 1, 7, id)",
            "counted(id) > 1 or id > 1",
            "coalesce(counted(id), counted(5))",
            "nullif(counted(id), 2)",
            "if(counted(id) > 1, 1, counted(5))");
    texts.forEach(expressions::value);
    Evaluator evaluator = evaluator();
    for (int index = 0; index < texts.size(); index++) {
      UserCode.CALLS.set(0);
      evaluator.evaluate(index, row("id", "5"));
      assertThat(UserCode.CALLS).as(texts.get(index)).hasValue(1);
    }
  }

  @Test
  void aUsersFunctionMeetsNoNullAndFailsWithItsArguments() {
    expressions.value("counted(id)");
    expressions.value("half(price)");
    Evaluator evaluator = evaluator();

    assertThat(evaluator.evaluate(0, row())).hasToString("null");
    assertThat(evaluator.evaluate(0, row("id", "0"))).hasToString("null");
    assertThatThrownBy(() -> evaluator.evaluate(0, row("id", "13")))
        .hasMessage("test.pipe:2:21: counted(13) threw java.io.IOException: unlucky");
    assertThat(evaluator.evaluate(1, row("price", "0.05"))).hasToString("0.03");
    assertThatThrownBy(() -> evaluator.evaluate(1, row("price", "20")))
        .hasMessageEndingWith(
            "half(20.00) returned 10.000, which does not fit the type decimal(3,2)");
  }

  @Test
  void longExpressionsStayInMethodsThatTheJitCompiles(@TempDir Path scratch) throws IOException {
    Map<String, String> answers = new LinkedHashMap<>();
    answers.put("id in (" + repeat(5000, "#", ", ") + ")", "true");
    answers.put("name not in (" + repeat(5000, "\"k,#\"", ", ") + ")", "false");
    answers.put(repeat(500, "id == #", " or "), "false");
    answers.put("if(" + repeat(1000, "id == #", " or ") + ", 1, 2)", "1");
    answers.put("case " + repeat(3000, "when id == # then \"v#\"", " ") + " end", "v900");
    answers.put("length(concat(" + repeat(1000, "name", ", ") + "))", "5000");
    answers.put("greatest(" + repeat(1000, "id + #", ", ") + ")", "1900");
    answers.put("coalesce(" + repeat(1000, "quantity + #", ", ") + ", id)", "900");
    answers.put(repeat(900, "id", " + "), "810000");
    answers.put("length(\"" + "赵".repeat(100_000) + "\")", "100000");
    answers.keySet().forEach(expressions::value);
    CompiledClass compiled = expressions.compile();
    Evaluator evaluator = (Evaluator) compiled.newInstance();

    assertThat(
            IntStream.range(0, answers.size())
                .mapToObj(
                    index ->
                        evaluator.evaluate(index, row("id", "900", "name", "k,900")).toString()))
        .containsExactlyElementsOf(answers.values());
    assertThat(compiled.largestMethod(scratch)).isLessThan(JIT_LIMIT);
  }

  @Test
  void anExpressionMayNeedMoreConstantsThanOneClassHolds() {
    expressions.value("greatest(" + repeat(13_000, "id + #", ", ") + ", $days + 1)");
    assertThat(evaluator().evaluate(0, row("id", "1"))).hasToString("13001");
  }

  private Evaluator evaluator() {
    return (Evaluator) expressions.compile().newInstance();
  }

  private static String repeat(int count, String item, String separator) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(number -> item.replace("#", "" + number))
        .collect(Collectors.joining(separator));
  }
}

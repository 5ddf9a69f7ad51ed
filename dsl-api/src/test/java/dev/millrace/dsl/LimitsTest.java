package dev.millrace.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.millrace.dsl.source.CompileException;
import dev.millrace.dsl.source.Diagnostic;
import dev.millrace.dsl.source.Limits;
import dev.millrace.plan.Expr;
import dev.millrace.plan.Plan;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LimitsTest {
  private static String numbered(int count, String pattern, String separator) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> pattern.replace("#", String.valueOf(i)))
        .collect(Collectors.joining(separator));
  }

  private static void assertRefused(String pipeline, String message) {
    CompileException refusal =
        assertThrows(CompileException.class, () -> Pipes.withPrelude(pipeline));
    assertThat(refusal.diagnostics()).extracting(Diagnostic::message).containsExactly(message);
  }

  private static Expr condition(String text) {
    return ((Plan.Filter) Pipes.withPrelude("from orders | filter " + text).outputs().get(0).plan())
        .condition();
  }

  @Test
  void longListsAndChainsStayFlat() {
    assertThat(((Expr.In) condition("oid in (" + numbered(5000, "#", ",") + ")")).options())
        .hasSize(5000);
    assertThat(((Expr.Or) condition(numbered(5000, "oid == #", " or "))).terms()).hasSize(5000);
  }

  @Test
  void sourceLength() {
    assertRefused(
        "from orders" + " ".repeat(Limits.SOURCE_LENGTH),
        "this file is longer than 1,000,000 characters");
  }

  @Test
  void nesting() {
    assertThat(condition("(".repeat(100) + "paid" + ")".repeat(100))).isInstanceOf(Expr.Ref.class);
    for (String opening : List.of("(", "abs(", "case when ")) {
      assertRefused(
          "from orders | filter " + opening.repeat(20_000), "this is nested more than 100 deep");
    }
    assertRefused("from (".repeat(20_000), "this is nested more than 100 deep");
  }

  @Test
  void expressionDepth() {
    assertThat(condition(numbered(1000, "qty", " + ") + " > 0")).isInstanceOf(Expr.Compare.class);
    for (String link : List.of("not ", "- ", "qty + ")) {
      assertRefused(
          "from orders | filter " + link.repeat(50_000) + "qty",
          "this expression is more than 1,000 operations deep");
    }
  }

  @Test
  void repeatedOperandsCannotDoubleForever() {
    assertRefused(
        "from orders | filter " + "(".repeat(60) + "paid" + " between false and true)".repeat(60),
        "this expression is too large to repeat");
  }

  @Test
  void columns() {
    String widest = "table t(" + numbered(Limits.COLUMNS, "c#: int", ",") + ") from t";

    assertThat(Pipes.withPrelude(widest).outputs().get(0).columns()).hasSize(Limits.COLUMNS);
    assertRefused(widest + " | derive more = 1", "a row may have at most 5,000 columns");
  }

  @Test
  void pipelineLengthCountsTheStepsOfLets() {
    String half = " | filter paid".repeat(300);

    assertRefused(
        "let a = from orders" + half + "\nfrom a" + half, "this pipeline is longer than 500 steps");
  }

  @Test
  void errorCount() {
    assertThatThrownBy(() -> Pipes.withPrelude("from orders" + "\n| nope".repeat(1000)))
        .isInstanceOfSatisfying(
            CompileException.class, e -> assertThat(e.diagnostics()).hasSize(Limits.ERRORS));
  }
}

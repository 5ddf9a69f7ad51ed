package dev.millrace.planner.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.plan.Expr;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.stats.Statistics;
import dev.millrace.planner.tree.Columns;
import dev.millrace.planner.tree.Forest;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RewriterTest {
  @Test
  void aCutByRankBecomesATopN() {
    assertThat(Shapes.of("from orders | window r = row_number() per uid by amount | filter r <= 3"))
        .isEqualTo("Filter[r](Window[uid](TopN[uid](orders)))");
  }

  @Test
  void aCutByRankStaysBesideAFunctionThatNeedsAllRows() {
    assertThat(
            Shapes.of(
                "from orders | window r = rank(), n = count() per uid by amount rows .. | filter r <= 3"))
        .isEqualTo("Filter[r](Window[uid](orders))");
    assertThat(Shapes.of("from orders | window r = dense_rank() per uid by amount | filter r <= 3"))
        .isEqualTo("Filter[r](Window[uid](orders))");
  }

  @Test
  void aPlainScanIsRepeatedForEachUse() {
    assertThat(
            Shapes.of(
                "let big = from orders | filter amount > 5 join semi big big as other on oid"))
        .isEqualTo("semi(Filter[amount](orders), Filter[amount](orders))");
  }

  @Test
  void rowsThatDependOnTiesAreComputedOnce() {
    assertThat(
            Shapes.of(
                "let best = from orders | topN 5 by amount join semi best best as other on oid"))
        .isEqualTo("semi(use best, use best)");
  }

  @Test
  void onlyNeededColumnsAreRead() {
    Forest forest =
        Shapes.rewrite(
            "from orders | derive n = cast(note as int) | filter pid > 1 | select id = oid",
            Statistics.NONE);
    Plan plan = forest.outputs().get(0).plan();
    assertThat(Columns.of(plan)).extracting(Symbol::name).containsExactly("oid", "pid");
  }

  @Test
  void aDistinctValueJoinsTheFirstKey() {
    assertThat(Shapes.of("from orders | aggregate n = count(distinct uid) per pid"))
        .isEqualTo("Aggregate[pid](Aggregate[pid, uid](orders))");
    assertThat(Shapes.of("from orders | aggregate n = count(distinct uid), c = count() per pid"))
        .isEqualTo("Aggregate[pid](Union(Aggregate[pid, uid](orders), Aggregate[pid](orders)))");
  }

  @Test
  void aRollupIsAUnionOfItsLevels() {
    assertThat(Shapes.of("from orders | aggregate n = count() per rollup pid, uid"))
        .isEqualTo("Union(Aggregate[pid, uid](orders), Aggregate[pid](orders), Aggregate(orders))");
  }

  @Test
  void literalsAreFoldedUnlessTheyOverflow() {
    assertThat(boundOf("from orders | filter amount > 0.06 - 0.01"))
        .isEqualTo(new BigDecimal("0.05"));
    assertThat(boundOf("from visits | filter day < date_add(date \"2024-01-31\", 1, \"month\")"))
        .isEqualTo(LocalDate.of(2024, 2, 29));
    assertThat(boundOf("from orders | filter oid < 9223372036854775807 + 1"))
        .isInstanceOf(Expr.Arithmetic.class);
  }

  private static Object boundOf(String pipeline) {
    Plan.Filter filter =
        (Plan.Filter) Shapes.rewrite(pipeline, Statistics.NONE).outputs().get(0).plan();
    Expr bound = ((Expr.Compare) filter.condition()).right();
    return bound instanceof Expr.Literal literal ? literal.value() : bound;
  }

  @Test
  void theJoinThatDropsMostRowsGoesFirst() {
    String pipeline =
        "from payments | join orders on oid | join products on pid | filter kind == \"toy\"";
    assertThat(Shapes.withStatistics(pipeline)).contains("inner(orders, Filter[kind](products))");
    assertThat(Shapes.of(pipeline))
        .isEqualTo("inner(inner(payments, orders), Filter[kind](products))");
  }

  @Test
  void theWrittenOrderOfInnerJoinsDoesNotMatter() {
    assertThat(
            Stream.of(
                    "from payments | join orders on oid | join users on uid | join products on pid",
                    "from products | join orders on pid | join payments on oid | join users on uid",
                    "from users | join orders on uid | join products on pid | join payments on oid")
                .map(
                    joins ->
                        Shapes.withStatistics(
                            joins + " | filter kind == \"toy\" | select paid, name"))
                .distinct())
        .hasSize(1);
  }

  @Test
  void hintedJoinsKeepTheirSides() {
    assertThat(Shapes.withStatistics("join products orders on pid"))
        .isEqualTo("inner(orders, products)");
    assertThat(Shapes.withStatistics("join products orders on pid using shuffle"))
        .isEqualTo("inner(products, orders)");
  }

  @Test
  void fewKeysFilterTheOtherSideOfAShuffle() {
    assertThat(Shapes.withStatistics("join left users orders on uid | filter tier == 1"))
        .isEqualTo("left(Filter[tier](users), KeyFilter(orders, Filter[tier](users)))");
  }

  @Test
  void keysFilterNeitherAPreservedSideNorOneThatTheyWouldHardlyShrink() {
    assertThat(Shapes.withStatistics("join left orders users on uid and tier > 1"))
        .doesNotContain("KeyFilter(orders");
    assertThat(Shapes.withStatistics("join orders users on uid")).isEqualTo("inner(orders, users)");
  }

  @Test
  void aBloomHintIsObeyedWithoutStatistics() {
    assertThat(Shapes.of("join orders users on uid using bloom"))
        .isEqualTo("inner(KeyFilter(orders, users), users)");
  }

  @Test
  void aSumGoesBeforeAShuffleThatItShrinks() {
    assertThat(
            Shapes.withStatistics("join orders users on uid | aggregate s = sum(amount) per name"))
        .isEqualTo("Aggregate[name](inner(Aggregate[uid](orders), users))");
  }

  @Test
  void anAggregateStaysAboveAJoinOtherwise() {
    assertThat(
            Shapes.withStatistics(
                "join orders users on uid | aggregate s = median(amount) per name"))
        .isEqualTo("Aggregate[name](inner(orders, users))");
    assertThat(
            Shapes.withStatistics(
                "join orders users on uid | aggregate s = sum(cast(note as int)) per name"))
        .isEqualTo("Aggregate[name](inner(orders, users))");
    assertThat(
            Shapes.withStatistics(
                "join orders products on pid | aggregate s = sum(amount) per kind"))
        .isEqualTo("Aggregate[kind](inner(orders, products))");
  }

  @Test
  void aFullJoinKeepsNullKeysApart() {
    Plan plan =
        Shapes.rewrite("join full orders users on uid | select oid, name", Statistics.NONE)
            .outputs()
            .get(0)
            .plan();
    assertThat(((Plan.Join) plan).keys())
        .extracting(key -> key.left().name())
        .containsExactly("uid", "null_key_side");
  }
}

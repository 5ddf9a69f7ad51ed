package dev.millrace.planner.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PushFiltersTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      join orders users on uid | filter amount > 1 and tier < 3       => inner(Filter[amount](orders), Filter[tier](users))
      join orders users on uid | filter uid == 7                      => inner(Filter[uid](orders), Filter[uid](users))
      join left orders users on uid | filter uid == 7                 => left(Filter[uid](orders), Filter[uid](users))
      join left orders users on uid and tier < 3                      => left(orders, Filter[tier](users))
      join left orders users on uid | filter tier < 3                 => inner(orders, Filter[tier](users))
      join full orders users on uid | filter tier < 3                 => left(Filter[tier](users), orders)
      join right orders users on uid                                  => left(users, orders)
      join orders users on uid | derive low = tier < 3 | filter low   => inner(orders, Filter[tier](users))
      from orders | aggregate n = count() per uid | filter uid == 7   => Aggregate[uid](Filter[uid](orders))
      from orders | topN 3 per uid by amount | filter uid == 7        => TopN[uid](Filter[uid](orders))
      from orders | union orders | filter pid == 7                    => Union(Filter[pid](orders), Filter[pid](orders))
      """)
  void movesDown(String pipeline, String shape) {
    assertThat(Shapes.of(pipeline)).isEqualTo(shape);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      join orders users on uid | filter cast(note as int) > 1         => Filter[note](inner(orders, users))
      join left orders users on uid | filter tier is null             => Filter[tier](left(orders, users))
      join left orders users on uid and amount > 1                    => left(orders, users)
      join anti orders users on uid and amount > 1                    => anti(orders, users)
      join full orders users on uid | filter coalesce(tier, 0) < 3    => Filter[tier](full(orders, users))
      from orders | topN 3 per uid by amount | filter pid == 7        => Filter[pid](TopN[uid](orders))
      from orders | window n = count() per uid | filter pid == 7      => Filter[pid](Window[uid](orders))
      from orders | aggregate n = count() | filter false              => Filter(Aggregate(orders))
      from orders | aggregate n = count() per x | filter 1 / x > 0    => Filter[x](Aggregate[x](orders))
      """)
  void staysWhereItWouldChangeRowsOrFail(String pipeline, String shape) {
    assertThat(Shapes.of(pipeline)).isEqualTo(shape);
  }

  @Test
  void anOrOverBothSidesFiltersEachSideToo() {
    assertThat(
            Shapes.of(
                "join orders users on uid | filter (pid == 1 and tier == 1) or (pid == 2 and tier == 2)"))
        .isEqualTo("Filter[pid, tier](inner(Filter[pid](orders), Filter[tier](users)))");
    assertThat(Shapes.of("join orders users on uid | filter pid == 1 or tier == 2"))
        .isEqualTo("Filter[pid, tier](inner(orders, users))");
  }

  @Test
  void anOffsetOfAParameterMoves() {
    assertThat(
            Shapes.of(
                "param since: date join visits users on uid | filter day > date_add($since, -7, \"day\")"))
        .isEqualTo("inner(Filter[day](visits), users)");
  }
}

package dev.millrace.planner.cut;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import dev.millrace.plan.Exprs;
import dev.millrace.plan.JoinStrategy;
import dev.millrace.plan.Symbol;
import dev.millrace.planner.Shop;
import dev.millrace.planner.explain.Phrases;
import dev.millrace.planner.graph.Action;
import dev.millrace.planner.graph.Job;
import dev.millrace.planner.graph.Routing;
import dev.millrace.planner.graph.Step;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobCutterTest {
  private static final String CARD =
      "join orders users on uid | filter note | topN 3 per uid by amount";

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      join orders users on uid | topN 3 per uid by amount                                             => 1
      join orders users on uid | join visits on uid                                                   => 1
      join orders users on uid | aggregate s = sum(amount) per uid, pid | window r = sum(s) per uid by pid => 1
      from orders | aggregate s = sum(amount) per uid, pid | window r = sum(s) per uid by pid         => 1
      from users | join (from orders | aggregate n = count() per uid) on uid                          => 1
      from orders | topN 10 by amount | topN 1 per uid by amount                                      => 1
      join orders users on uid | write found join anti orders users on uid | write orphans            => 1
      from orders | aggregate n = count() per uid | write a from orders | filter pid > 1 | write b    => 1
      from orders | aggregate a = count(distinct uid), b = count(distinct pid), c = count()           => 2
      join orders users on uid | join products on pid                                                 => 2
      join left orders users on uid | aggregate n = count() per k = users.uid                         => 2
      join full orders users on uid | aggregate n = count() per uid                                   => 2
      join orders users on uid using salted | aggregate n = count() per uid                           => 2
      from orders | aggregate n = count() per uid | sort by n                                         => 2
      """)
  void shufflesOnlyWhereRowsAreNotGroupedYet(String pipeline, int jobs) {
    assertThat(Shop.shuffledJobs(pipeline)).hasSize(jobs);
  }

  @Test
  void aJoinAndATopNShareACompositeKey() {
    Job job = Shop.shuffledJobs(CARD).get(0);
    assertThat(job.reducer().orElseThrow().key().sides())
        .map(Phrases::of)
        .containsExactly("users per uid", "orders per uid by amount desc");
    assertThat(lastSteps(job)).hasExactlyElementsOfTypes(Step.Send.class, Step.Cut.class);
  }

  @Test
  void rowsAreNotCutBeforeAJoinWhoseResidualMayDropTheBest() {
    Job job =
        Shop.shuffledJobs("join semi orders users on uid and pid > tier | topN 3 per uid by amount")
            .get(0);
    assertThat(lastSteps(job)).hasOnlyElementsOfType(Step.Send.class);
  }

  private static List<Step> lastSteps(Job job) {
    return job.mappers().stream()
        .map(mapper -> Iterables.getLast(mapper.branches().get(0).steps()))
        .toList();
  }

  @Test
  void aBroadcastHasAShuffledAlternativeWithTheSameOutput() {
    Job job = Shop.jobsWithoutStatistics(CARD).get(0);
    assertThat(job.joins()).containsExactly(JoinStrategy.BROADCAST);
    assertThat(job.otherwise())
        .singleElement()
        .satisfies(
            other -> {
              assertThat(other.joins()).containsExactly(JoinStrategy.SHUFFLE);
              assertThat(other.products()).isEqualTo(job.products());
            });
  }

  @Test
  void aDemandedBroadcastHasNone() {
    assertThat(Shop.jobs("join orders users on uid using broadcast").get(0).otherwise()).isEmpty();
  }

  @Test
  void statisticsDecideBetweenBroadcastAndShuffle() {
    assertThat(Shop.jobs("join products orders on pid").get(0).reducer()).isEmpty();
    Job large = Shop.jobs("join orders payments on oid").get(0);
    assertThat(large.joins()).containsExactly(JoinStrategy.SHUFFLE);
    assertThat(large.decisions().get(0).reason()).contains("payments is too large to broadcast");
    assertThat(large.decisions().get(0).figures())
        .anyMatch(figure -> figure.startsWith("broadcast: "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      join orders users on uid                      => users, orders
      join left orders users on uid                 => users, orders if matched
      join full orders users on uid                 => users if matched, orders if matched
      join left orders users on uid and pid > tier  => users
      join semi orders users on uid                 => users
      join anti orders users on uid                 => users
      """)
  void aPreservedSideIsCopiedOnlyWhereAMatchIsCertain(String pipeline, String copied) {
    Routing.Salted salted = (Routing.Salted) routing(pipeline);
    assertThat(salted.ways())
        .map(way -> way.copied().get(0).subject() + (way.onlyIfMatched() ? " if matched" : ""))
        .containsExactly(copied.split(", ", -1));
  }

  @Test
  void aFullJoinWithAResidualIsNotSalted() {
    assertThat(routing("join full orders users on uid and pid > tier"))
        .isInstanceOf(Routing.Hash.class);
  }

  @Test
  void onlyWindowsThatLookBackAreCutIntoRanges() {
    assertThat(routing("from orders | window s = sum(amount), r = rank() per uid by oid"))
        .isInstanceOf(Routing.Ranged.class);
    assertThat(routing("from orders | window s = sum(amount) per uid by oid rows -2..0"))
        .isInstanceOf(Routing.Hash.class);
    assertThat(routing("from orders | window s = lag(amount) per uid by oid"))
        .isInstanceOf(Routing.Hash.class);
  }

  private static Routing routing(String pipeline) {
    return Shop.shuffledJobs(pipeline).get(0).reducer().orElseThrow().routing();
  }

  @Test
  void stepsThatShareAReducerRunApartWhenAKeyIsHot() {
    Job job =
        Shop.shuffledJobs("join orders users on uid | aggregate s = sum(amount) per uid, name")
            .get(0);
    assertThat(job.needsEvenKeys()).isTrue();
    assertThat(job.otherwise())
        .map(other -> other.reducer().orElseThrow().routing())
        .hasExactlyElementsOfTypes(Routing.Salted.class, Routing.Hash.class);
  }

  @Test
  void aReducerFoldsOrCutsItsRowsForTheNextJob() {
    assertThat(lastReducerStep("join orders users on uid | aggregate s = sum(amount) per tier"))
        .isInstanceOf(Step.Combine.class);
    assertThat(lastReducerStep("from orders | aggregate s = sum(amount) per uid | topN 5 by s"))
        .isInstanceOf(Step.Cut.class);
    assertThat(lastReducerStep("join orders users on uid | aggregate s = median(amount) per tier"))
        .isInstanceOf(Step.Write.class);
  }

  private static Step lastReducerStep(String pipeline) {
    List<Action> actions = Shop.shuffledJobs(pipeline).get(0).reducer().orElseThrow().actions();
    return Iterables.getLast(((Action.Loop) Iterables.getLast(actions)).steps());
  }

  @Test
  void aKeyFilterDoesNotLowerItsJoinsEstimate() {
    String pipeline = "join orders users on uid %s | filter tier == 1";
    Job filtered = Shop.jobs(pipeline.formatted("using bloom")).get(0);
    assertThat(filtered.products().get(0).estimatedRows())
        .isEqualTo(
            Shop.jobs(pipeline.formatted("using shuffle"))
                .get(0)
                .products()
                .get(0)
                .estimatedRows());
  }

  @Test
  void columnsBehindAFilterAreDecodedLate() {
    assertThat(
            Shop.jobs("from orders | filter pid == 1 | select oid, note")
                .get(0)
                .mappers()
                .get(0)
                .deferred())
        .containsExactly("oid", "note");
    assertThat(Shop.jobs("from orders | select oid, note").get(0).mappers().get(0).deferred())
        .isEmpty();
  }

  @Test
  void onlyTermsOnPartitionColumnsSkipFolders() {
    Function<String, Set<Symbol>> tested =
        filter ->
            Exprs.symbols(
                Shop.jobs("from visits | filter " + filter)
                    .get(0)
                    .mappers()
                    .get(0)
                    .branches()
                    .get(0)
                    .partitionTest());
    assertThat(tested.apply("day > \"2026-01-01\" and uid == 1"))
        .extracting(Symbol::name)
        .containsExactly("day");
    assertThat(tested.apply("day > \"2026-01-01\" or uid == 1")).isEmpty();
  }
}

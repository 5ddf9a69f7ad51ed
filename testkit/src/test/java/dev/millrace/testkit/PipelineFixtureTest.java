package dev.millrace.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.opentest4j.AssertionFailedError;

public class PipelineFixtureTest {
  private static final AtomicLong CALLS = new AtomicLong();
  private static Outputs sorted;

  @BeforeAll
  static void runOnce() {
    sorted =
        PipelineFixture.ofText(
                """
                table t(id: int, s: string, dt: date) at "nowhere" parquet partitioned by dt
                from t | sort by id | select s, third = id / 3 | write out orc partitioned by s
                """)
            .input(
                "t",
                "dt,id,s\n2026-01-16,3,\n2026-01-16,2,\"\"\n2026-01-17,1,\"a,b\"\n2026-01-17,3,")
            .run();
  }

  @Test
  void inlineRowsReplaceAnyFormatAndDoublesNeedNineDigits() {
    sorted.assertRowsInOrder("out", "s,third\n\"a,b\",0.3333333333\n\"\",0.6666666667\n,1\n,1");
  }

  @Test
  void aDifferenceShowsMissingAndUnexpectedRowsAndCountsDuplicates() {
    assertThatThrownBy(
            () -> sorted.assertRows("out", "s,third\n\"a,b\",0.3333333333\n,0.6666666667\n,1"))
        .isInstanceOf(AssertionFailedError.class)
        .hasMessage(
            """
            'out' differs from the rows expected (- missing, + unexpected)
                s,third
              - ,0.6666666667
              + "",0.6666666666666666
              + ,1.0""");
  }

  @Test
  void aWrongOrderNamesTheFirstRowOutOfPlace() {
    String rows = "s,third\n\"a,b\",0.3333333333\n,1\n\"\",0.6666666667\n,1";

    sorted.assertRows("out", rows);
    assertThatThrownBy(() -> sorted.assertRowsInOrder("out", rows))
        .hasMessageStartingWith("'out' has the expected rows in another order, from row 2");
  }

  @Test
  void wrongColumnsAndOutputsAreNamed() {
    assertThatThrownBy(() -> sorted.assertRows("out", "s,third,more"))
        .hasMessage("'out' has other columns\n  expected: s,third,more\n    actual: s,third");
    assertThatThrownBy(() -> sorted.assertRows("s"))
        .hasMessage("there is no output named 'result'; the outputs are out");
  }

  @Test
  void strategiesOverrideHintsAndTablesMayGoUndeclared() {
    Outputs outputs =
        PipelineFixture.ofText("join a b on k using shuffle")
            .input("a", "k,x\n1,2\n5,6")
            .input("b", "k,y\n1,3")
            .run(Strategy.BROADCAST, Strategy.BLOOM)
            .assertRows("k,x,y\n1,2,3");

    assertThat(outputs.under(Strategy.BROADCAST).metrics().jobs().get(0).joins())
        .containsExactly("broadcast");
    assertThat(outputs.under(Strategy.BLOOM).metrics().jobs().get(0).joins())
        .containsExactly("bloom");
  }

  @Test
  void runsThatDisagreeFail() {
    PipelineFixture unsteady =
        PipelineFixture.ofText(
                "function next(): long = "
                    + getClass().getName()
                    + ".next\nfrom t | select n = next()")
            .input("t", "x\n1");

    assertThatThrownBy(() -> unsteady.run(Strategy.PLANNED, Strategy.SHUFFLE))
        .hasMessageStartingWith("'result' under SHUFFLE differs from the rows under PLANNED");
  }

  public static long next() {
    return CALLS.incrementAndGet();
  }
}

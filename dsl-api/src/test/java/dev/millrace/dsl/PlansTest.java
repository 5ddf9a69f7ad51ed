package dev.millrace.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.dsl.source.SourceText;
import dev.millrace.plan.Plan;
import dev.millrace.plan.Program;
import dev.millrace.plan.Table;
import dev.millrace.plan.Type;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

public class PlansTest {
  @TestFactory
  List<DynamicTest> plans() throws IOException {
    return Transcript.of("plans.txt", pipeline -> PlanText.of(Pipes.withPrelude(pipeline)));
  }

  @Test
  void originsQuoteTheSourceOnOneLine() {
    Program program =
        Pipes.compile(
            "jobs/daily.pipe",
            """
            table t(n: int)
            from t | FILTER (n)>1 # not this
            | filter n > 1 # nor this
                and n < 5
            """);

    Plan.Filter second = (Plan.Filter) program.outputs().get(0).plan();
    assertThat(second.origin().text()).isEqualTo("filter n > 1 and n < 5");
    assertThat(second.input().origin().text()).isEqualTo("FILTER (n)>1");
    assertThat(second.input().origin().place()).isEqualTo("daily.pipe:2:10");
  }

  @Test
  void dataIsAskedForColumnsOnceAndOnlyForTablesThatAreRead() {
    List<String> asked = new ArrayList<>();
    List<Table.Field> fields =
        List.of(new Table.Field("Id", Type.LONG), new Table.Field("dt", Type.DATE));
    SchemaSource schemas =
        (table, storage) -> {
          asked.add(table + storage.path().map(path -> " at " + path).orElse(""));
          return Optional.of(fields);
        };
    String text =
        "table idle\ntable a at 'x' partitioned by DT\nfrom b | union a | union a | union B";

    Program program = PipeCompiler.compile(SourceText.of("t.pipe", text), schemas);

    assertThat(asked).containsExactly("b", "a at x");
    assertThat(program.tables()).extracting(Table::name).containsExactly("a", "b");
    assertThat(program.tables())
        .allMatch(table -> table.inferred() && table.fields().equals(fields));
    assertThat(program.tables().get(0).storage().partitionColumns()).containsExactly("dt");
  }

  @Test
  void parameterDefaultsTakeTheDeclaredType() {
    Program program =
        Pipes.compile(
            "t.pipe",
            """
            param a: decimal(5,2) = 3; param b: timestamp = "2026-01-16"; param c: long = -9223372036854775808
            param d: double = 0.5; param e: int = null; table t lines; from t
            """);

    assertThat(program.parameters())
        .extracting(parameter -> parameter.defaultValue().orElseThrow().value())
        .containsExactly(
            new BigDecimal("3.00"), LocalDateTime.of(2026, 1, 16, 0, 0), Long.MIN_VALUE, 0.5, null);
  }

  @Test
  void aMethodOfANestedClassIsFoundByItsCanonicalName() {
    String owner = Masks.class.getCanonicalName();
    Program program =
        Pipes.withPrelude(
            "function hide(string, long): string = "
                + owner
                + ".hide\nfrom users | select h = hide(name, age)");

    assertThat(PlanText.of(program)).contains(owner, "Cast(age#3 long)");
  }

  @Test
  void printedTextCompilesToTheSamePlan() {
    String text = Pipes.resource("everything.pipe");

    assertThat(Pipes.compile("t.pipe", Pipes.reprinted(text)))
        .isEqualTo(Pipes.compile("t.pipe", text));
  }

  /** A user's class. */
  public static final class Masks {
    private Masks() {}

    public static String hide(String text, Long kept) {
      return text.substring(0, kept.intValue());
    }
  }
}

package dev.millrace.fluent;

import static dev.millrace.api.Pipelines.booleanColumn;
import static dev.millrace.api.Pipelines.dateColumn;
import static dev.millrace.api.Pipelines.decimalColumn;
import static dev.millrace.api.Pipelines.intColumn;
import static dev.millrace.api.Pipelines.longColumn;
import static dev.millrace.api.Pipelines.stringColumn;
import static dev.millrace.api.Pipelines.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.api.Column;
import dev.millrace.api.Pipeline;
import dev.millrace.api.Table;
import dev.millrace.dsl.Pipes;
import dev.millrace.dsl.check.SchemaSource;
import dev.millrace.plan.Program;
import java.math.BigDecimal;
import java.time.LocalDate;

/**
 * The tables that the tests of the fluent API share. They are outside its package, as users are.
 */
final class Shop {
  static final Column<Long> OID = longColumn("oid");
  static final Column<String> UID = stringColumn("uid");
  static final Column<Integer> QTY = intColumn("qty");
  static final Column<BigDecimal> AMOUNT = decimalColumn("amount", 10, 2);
  static final Column<LocalDate> DT = dateColumn("dt");
  static final Column<Boolean> PAID = booleanColumn("paid");
  static final Column<String> NAME = stringColumn("name");
  static final Table ORDERS = table("orders", OID, UID, QTY, AMOUNT, DT, PAID);
  static final Table USERS = table("users", UID, NAME);

  static final String TABLES =
      """
      table orders(oid: long, uid: string, qty: int, amount: decimal(10,2), dt: date, paid: boolean)
      table users(uid: string, name: string)
      """;

  private Shop() {}

  static Program check(Pipeline pipeline) {
    return pipeline.check(SchemaSource.NONE, Shop.class.getClassLoader());
  }

  /** Asserts that the pipeline has the plan of the text, and so has what it prints. */
  static void assertMeans(Pipeline pipeline, String text) {
    Program program = check(pipeline);
    assertThat(Pipes.compile(program.file(), text)).as(pipeline.text()).isEqualTo(program);
    assertThat(Pipes.compile(program.file(), pipeline.text()))
        .as(pipeline.text())
        .isEqualTo(program);
  }
}

package dev.millrace.fluent;

import static dev.millrace.api.Aggregates.count;
import static dev.millrace.api.Aggregates.sum;
import static dev.millrace.api.Pipelines.dateParam;
import static dev.millrace.api.Pipelines.from;
import static dev.millrace.api.Pipelines.function;
import static dev.millrace.api.Pipelines.intColumn;
import static dev.millrace.api.Pipelines.longColumn;
import static dev.millrace.api.Pipelines.output;
import static dev.millrace.api.Pipelines.param;
import static dev.millrace.api.Pipelines.stringParam;
import static dev.millrace.api.Pipelines.table;
import static dev.millrace.api.TextFunctions.split;
import static dev.millrace.fluent.Shop.AMOUNT;
import static dev.millrace.fluent.Shop.DT;
import static dev.millrace.fluent.Shop.NAME;
import static dev.millrace.fluent.Shop.OID;
import static dev.millrace.fluent.Shop.ORDERS;
import static dev.millrace.fluent.Shop.PAID;
import static dev.millrace.fluent.Shop.QTY;
import static dev.millrace.fluent.Shop.TABLES;
import static dev.millrace.fluent.Shop.UID;
import static dev.millrace.fluent.Shop.USERS;
import static dev.millrace.fluent.Shop.assertMeans;
import static org.assertj.core.api.Assertions.assertThat;

import dev.millrace.api.Column;
import dev.millrace.api.DataType;
import dev.millrace.api.Dataset;
import dev.millrace.api.Format;
import dev.millrace.api.JoinedRows;
import dev.millrace.api.Output;
import dev.millrace.api.Param;
import dev.millrace.api.Pipeline;
import dev.millrace.api.Rows;
import dev.millrace.api.Table;
import dev.millrace.api.TimeFunctions;
import dev.millrace.api.UserFunction;
import dev.millrace.api.WindowedRows;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

@SuppressWarnings("BadImport") // from(...) reads as it does in the language.
class StagesTest {
  private static void assertSays(Rows rows, String text) {
    assertMeans(rows.write("result"), TABLES + text);
  }

  @Test
  void printsAsAFile() {
    Param<String> wanted = stringParam("wanted", "赵\"敏\"");
    Pipeline pipeline =
        from(ORDERS)
            .join(USERS)
            .on(UID)
            .filter(NAME.eq(wanted))
            .topN(3)
            .per(UID)
            .by(AMOUNT.desc())
            .write("result");

    assertThat(pipeline.text())
        .isEqualTo(
            "param wanted: string = \"赵\\\"敏\\\"\"\n"
                + TABLES
                + """

                from orders
                | join users on uid
                | filter name == $wanted
                | topN 3 per uid by amount desc
                | write result
                """);
  }

  @Test
  void columnStages() {
    assertSays(
        from(ORDERS)
            .filterHasValue(UID)
            .derive(QTY.plus(1).as(QTY))
            .drop(PAID)
            .rename(UID.as(NAME))
            .select(NAME, QTY.times(AMOUNT).as("total"))
            .explode(split(NAME, ",").as("part"))
            .distinct(),
        """
        from orders | filter uid | derive qty = qty + 1 | drop paid | rename name = uid
        | select name, total = qty * amount | explode part = split(name, ",") | distinct""");
  }

  @Test
  void joinsOfEveryKind() {
    Rows orders = from(ORDERS);
    assertSays(
        orders.leftJoin(USERS).on(UID).using(JoinedRows.Strategy.BROADCAST),
        "join left orders users on uid using broadcast");
    assertSays(orders.rightJoin(USERS).on(UID), "join right orders users on uid");
    assertSays(orders.fullJoin(USERS).on(UID, PAID), "join full orders users on uid and paid");
    assertSays(orders.semiJoin(USERS).on(UID), "join semi orders users on uid");
    assertSays(orders.antiJoin(USERS).on(UID), "join anti orders users on uid");
    assertSays(
        orders.crossJoin(from(USERS).select(NAME)), "join cross orders (from users | select name)");
  }

  @Test
  void selfJoin() {
    Dataset a = USERS.as("a");
    Dataset b = from(USERS).limit(5).as("b");
    assertSays(
        from(a).join(b).on(UID.of(a).eq(NAME.of(b))).select(a.allColumns(), UID.of(b).as("other")),
        "join users as a (from users | limit 5) as b on a.uid == b.name | select a.*, other = b.uid");
  }

  @Test
  void aggregates() {
    Column<Long> n = longColumn("n");
    Column<Integer> year = intColumn("y");
    assertSays(from(ORDERS).aggregate(count().as(n)), "from orders | aggregate n = count()");
    assertSays(
        from(ORDERS)
            .aggregate(count(UID, QTY).distinct().where(PAID).as(n))
            .per(DT)
            .filter(n.gt(1L)),
        "from orders | aggregate n = count(distinct uid, qty where paid) per dt | filter n > 1");
    assertSays(
        from(ORDERS)
            .aggregate(sum(AMOUNT).as("total"))
            .perRollup(TimeFunctions.year(DT).as(year), UID),
        "from orders | aggregate total = sum(amount) per rollup y = year(dt), uid");
  }

  @Test
  void windowsAreImmutable() {
    WindowedRows running =
        from(ORDERS).window(sum(QTY).as("s")).per(UID).by(DT.desc().nullsFirst());
    String text = "from orders | window s = sum(qty) per uid by dt desc nulls first";
    assertSays(running.rows(-2, null), text + " rows -2..");
    assertSays(running.range(null, 1.5), text + " range ..1.5");
    assertSays(running, text);
  }

  @Test
  void orders() {
    Param<Integer> top = param("top", DataType.INT);
    assertSays(
        from(ORDERS).topN(top).by(AMOUNT, OID.asc()).withTies().sortBy(UID).limit(top),
        "param top: int from orders | topN $top by amount, oid asc with ties | sort by uid | limit $top");
  }

  @Test
  void letsFunctionsStorageAndSeveralOutputs() {
    Param<LocalDate> day = dateParam("day", LocalDate.of(2026, 1, 16));
    Table logs =
        table("left", OID, DT)
            .at("in/${day}", day)
            .format(Format.csv().header(false).nullText("\\N"))
            .partitionedBy(DT);
    UserFunction<String> hex = function(DataType.STRING, Long.class, "toHexString", DataType.LONG);
    Dataset coded = from(logs).derive(hex.call(OID).as("from")).let("coded");
    Output all =
        output("all").at("out").format(Format.parquet().compression("zstd")).partitionedBy(DT);

    assertMeans(
        from(coded).write(all).and(from(coded).union(coded).write("twice")),
        """
        param day: date = "2026-01-16"
        function toHexString(long): string = java.lang.Long.toHexString
        table `left`(oid: long, dt: date) at "in/${day}" csv(header: false, null: r"\\N") partitioned by dt
        let coded = from `left` | derive `from` = toHexString(oid)
        from coded | write all at "out" parquet(compression: "zstd") partitioned by dt
        from coded | union coded | write twice
        """);
  }
}

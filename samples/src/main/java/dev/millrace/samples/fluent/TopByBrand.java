package dev.millrace.samples.fluent;

import static dev.millrace.api.Pipelines.stringColumn;
import static dev.millrace.api.Pipelines.stringParam;
import static dev.millrace.api.Pipelines.table;
import static dev.millrace.samples.fluent.Shop.AMOUNT;
import static dev.millrace.samples.fluent.Shop.OID;
import static dev.millrace.samples.fluent.Shop.UID;

import dev.millrace.api.Column;
import dev.millrace.api.Param;
import dev.millrace.api.Pipeline;
import dev.millrace.api.PipelineDefinition;
import dev.millrace.api.Pipelines;
import dev.millrace.api.Table;

/** Each user's three largest orders of one brand: a join on one key, then a top-N on another. */
public final class TopByBrand implements PipelineDefinition {
  public static final Param<String> WANTED = stringParam("wanted", "Norte");

  private static final Column<String> PID = stringColumn("pid");
  private static final Column<String> TITLE = stringColumn("title");
  private static final Column<String> BRAND = stringColumn("brand");
  private static final Table PURCHASES =
      table("purchases", OID, UID, PID, AMOUNT).at("data/orders.csv");
  private static final Table PRODUCTS =
      table("products", PID, TITLE, BRAND).at("data/products.csv");

  @Override
  public Pipeline define() {
    return Pipelines.from(PURCHASES)
        .join(PRODUCTS)
        .on(PID)
        .filter(BRAND.eq(WANTED))
        .topN(3)
        .per(UID)
        .by(AMOUNT.desc())
        .select(UID, OID, TITLE, AMOUNT)
        .write("result");
  }
}

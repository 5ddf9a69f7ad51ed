package dev.millrace.samples.fluent;

import static dev.millrace.api.Pipelines.dateColumn;
import static dev.millrace.api.Pipelines.decimalColumn;
import static dev.millrace.api.Pipelines.longColumn;
import static dev.millrace.api.Pipelines.stringColumn;
import static dev.millrace.api.Pipelines.table;
import static dev.millrace.api.Pipelines.timestampColumn;

import dev.millrace.api.Column;
import dev.millrace.api.Table;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;

/** The tables that several samples read, and their columns. */
public final class Shop {
  public static final Column<Long> OID = longColumn("oid");
  public static final Column<String> UID = stringColumn("uid");
  public static final Column<String> CATEGORY = stringColumn("category");
  public static final Column<BigDecimal> AMOUNT = decimalColumn("amount", 10, 2);
  public static final Column<LocalDate> DT = dateColumn("dt");
  public static final Column<String> NAME = stringColumn("name");
  public static final Column<String> PAGE = stringColumn("page");
  public static final Column<LocalDateTime> SEEN = timestampColumn("seen");

  public static final Table ORDERS =
      table("orders", OID, UID, CATEGORY, AMOUNT, DT).at("data/orders.csv");
  public static final Table USERS = table("users", UID, NAME).at("data/users.csv");
  public static final Table VISITS = table("visits", UID, PAGE, SEEN).at("data/visits.csv");

  private Shop() {}
}

package dev.millrace.api;

import dev.millrace.dsl.syntax.Order;

/** A value and the direction in which it orders rows. Nulls are last unless stated. */
public final class SortKey implements Ordering {
  private final Expr<?> value;
  private final Order.Direction direction;
  private final boolean nullsFirst;

  SortKey(Expr<?> value, Order.Direction direction, boolean nullsFirst) {
    this.value = value;
    this.direction = direction;
    this.nullsFirst = nullsFirst;
  }

  /** Puts nulls before all other values. */
  public SortKey nullsFirst() {
    return new SortKey(value, direction, true);
  }

  Order syntax(Assembly call) {
    return new Order(call.expression(value), direction, nullsFirst);
  }
}

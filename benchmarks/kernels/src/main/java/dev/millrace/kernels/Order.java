package dev.millrace.kernels;

import dev.millrace.runtime.fold.Foldable;
import dev.millrace.runtime.fold.Folds;
import dev.millrace.runtime.row.Row;
import dev.millrace.runtime.shuffle.ShuffleKey;
import dev.millrace.runtime.shuffle.Side;
import dev.millrace.runtime.value.DateValue;
import dev.millrace.runtime.value.DecimalValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;

/** A row like those of the yardstick's orders, with the keys that its workloads use. */
public final class Order extends Row implements Foldable {
  /** How many rows each benchmark takes at a time: about what fills a mapper's sort buffer. */
  public static final int COUNT = 1 << 19;

  final LongValue oid = longColumn("oid");
  final StringValue uid = stringColumn("uid");
  final DecimalValue amount = decimalColumn("amount", 10, 2);
  final DateValue dt = dateColumn("dt");

  @Override
  public void declare(Folds folds) {
    folds.sum(amount);
  }

  /** Returns the key of a join, a grouping, a window or a sort, by those names. */
  static ShuffleKey key(String use) {
    return switch (use) {
      case "join" -> new Key(Key.orders().per("oid"));
      case "grouping" -> new Key(Key.orders().per("uid"));
      case "window" -> new Key(Key.orders().per("uid").ascending("dt").ascending("oid"));
      case "sort" -> new Key(Key.orders().descending("amount").ascending("oid"));
      default -> throw new IllegalArgumentException("no key for a " + use);
    };
  }

  private static final class Key extends ShuffleKey {
    Key(Side side) {
      super(side);
    }

    static Side orders() {
      return side(Order.class);
    }
  }
}

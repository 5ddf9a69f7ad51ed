package dev.millrace.kernels;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.value.StringValue;
import java.util.Random;

/** The same random orders on every run, a fifth of them from one user. */
final class Orders {
  private static final int USERS = 100_000;

  private final Order order = new Order();
  private final ByteSink uids = new ByteSink();
  private final int[] uidStarts = new int[Order.COUNT + 1];
  private final int[] numbers = new Random(1).ints(Order.COUNT, 0, 10_000_000).toArray();

  Orders() {
    Random random = new Random(2);
    for (int index = 0; index < Order.COUNT; index++) {
      StringValue.of("u" + (random.nextInt(5) == 0 ? 0 : random.nextInt(USERS))).format(uids);
      uidStarts[index + 1] = uids.length();
    }
  }

  /** Returns one reused row, filled with the order at this position. */
  Order get(int index) {
    order.oid.set(numbers[index]);
    order.uid.set(uids.bytes(), uidStarts[index], uidStarts[index + 1] - uidStarts[index]);
    order.amount.setUnscaled(numbers[index] % 299_993);
    order.dt.set(20_000 + numbers[index] % 730);
    return order;
  }
}

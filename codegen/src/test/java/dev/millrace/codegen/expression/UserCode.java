package dev.millrace.codegen.expression;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.concurrent.atomic.AtomicInteger;

/** Java functions for pipelines under test. */
public final class UserCode {
  static final AtomicInteger CALLS = new AtomicInteger();

  private UserCode() {}

  /** Returns its argument and counts the call. It gives null for zero and refuses 13. */
  public static Long counted(long number) throws IOException {
    CALLS.incrementAndGet();
    if (number == 13) {
      throw new IOException("unlucky");
    }
    return number == 0 ? null : number;
  }

  /** Returns a number with one more digit. */
  public static BigDecimal half(BigDecimal number) {
    return number.multiply(new BigDecimal("0.5"));
  }
}

package dev.millrace.api;

import dev.millrace.dsl.syntax.Expression;
import dev.millrace.dsl.syntax.Order;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.plan.Frame;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The result of a window, whose partition, order and frame may still be set. */
public final class WindowedRows extends Rows {
  private final Rows input;
  private final Stage.Window stage;

  WindowedRows(Rows input, Stage.Window stage, Assembly call) {
    super(input, stage, call);
    this.input = input;
    this.stage = stage;
  }

  /** Lets each row see only those with the same keys. */
  public WindowedRows per(Expr<?>... keys) {
    Assembly call = extend();
    return with(call.some(keys, call::expression), stage.by(), stage.frame(), call);
  }

  /** Orders each partition, ascending unless stated. */
  public WindowedRows by(Ordering... keys) {
    Assembly call = extend();
    return with(stage.per(), call.some(keys, call::order), stage.frame(), call);
  }

  /**
   * Sets the frame in rows from the current one: {@code rows(-2, 0)} is it and the two before.
   *
   * @param low null for the start of the partition
   * @param high null for its end
   */
  public Rows rows(@Nullable Integer low, @Nullable Integer high) {
    return framed(false, low, high);
  }

  /**
   * Sets the frame in values of the order key: days for a date, seconds for a timestamp.
   *
   * @param low null for the start of the partition
   * @param high null for its end
   */
  public Rows range(@Nullable Number low, @Nullable Number high) {
    return framed(true, low, high);
  }

  private Rows framed(boolean range, @Nullable Number low, @Nullable Number high) {
    Assembly call = extend();
    Frame frame = new Frame(range, offset(low, call), offset(high, call));
    return with(stage.per(), stage.by(), Optional.of(new Stage.Bounds(frame, call.span())), call);
  }

  private static Optional<BigDecimal> offset(@Nullable Number offset, Assembly call) {
    if (offset != null && !Double.isFinite(offset.doubleValue())) {
      throw call.error("an offset must be a finite number", "null leaves an end unbounded");
    }
    return Optional.ofNullable(offset)
        .map(n -> JavaLiterals.plain(new BigDecimal(n.toString()), call));
  }

  private WindowedRows with(
      List<Expression> per, List<Order> by, Optional<Stage.Bounds> frame, Assembly call) {
    return new WindowedRows(
        input, new Stage.Window(stage.items(), per, by, frame, stage.span()), call);
  }
}

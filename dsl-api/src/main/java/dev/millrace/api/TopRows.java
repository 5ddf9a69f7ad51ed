package dev.millrace.api;

import dev.millrace.dsl.syntax.Stage;
import java.util.List;

/** The result of a top-N, which may still be asked to keep ties. */
public final class TopRows extends Rows {
  private final Rows input;
  private final Stage.TopN stage;

  private TopRows(Rows input, Stage.TopN stage, Assembly call) {
    super(input, stage, call);
    this.input = input;
    this.stage = stage;
  }

  /** Also keeps the rows that tie with the last one. */
  public Rows withTies() {
    return new Rows(
        input,
        new Stage.TopN(stage.count(), stage.per(), stage.by(), true, stage.span()),
        extend());
  }

  /** A top-N that still lacks its order. */
  public static final class Builder {
    private final Rows input;
    private final Expr<?> count;
    private final List<Expr<?>> per;

    Builder(Rows input, Expr<?> count, List<Expr<?>> per) {
      this.input = input;
      this.count = count;
      this.per = per;
    }

    /** Keeps the first rows of each group rather than of all. */
    public Builder per(Expr<?>... keys) {
      return new Builder(input, count, List.of(keys));
    }

    /** Sets the order. The first key is descending unless stated; the others must state theirs. */
    public TopRows by(Ordering... keys) {
      Assembly call = input.extend();
      Stage.TopN stage =
          new Stage.TopN(
              call.expression(count),
              per.stream().map(call::expression).toList(),
              call.some(keys, call::order),
              false,
              call.span());
      return new TopRows(input, stage, call);
    }
  }
}

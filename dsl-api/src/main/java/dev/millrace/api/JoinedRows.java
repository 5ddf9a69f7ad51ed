package dev.millrace.api;

import dev.millrace.dsl.syntax.Name;
import dev.millrace.dsl.syntax.Stage;
import dev.millrace.plan.JoinKind;
import java.util.Optional;

/** The result of a join, whose strategy may still be set. */
public final class JoinedRows extends Rows {
  /** How a join runs. It overrides the planner and never changes the rows. */
  public enum Strategy {
    /** Every mapper holds the right side. Serves inner, left, semi and anti joins. */
    BROADCAST,
    /** Both sides are sent to reducers by key. */
    SHUFFLE,
    /** As {@link #SHUFFLE}, with the rows of hot keys spread over several reducers. */
    SALTED,
    /** As {@link #SHUFFLE}, dropping rows without a match first. Serves inner and semi joins. */
    BLOOM
  }

  private final Rows left;
  private final Stage.Join stage;

  private JoinedRows(Rows left, Stage.Join stage, Assembly call) {
    super(left, stage, call);
    this.left = left;
    this.stage = stage;
  }

  /** Sets the strategy. */
  public Rows using(Strategy strategy) {
    Assembly call = extend();
    Optional<Name> name = Optional.of(call.name(Name.fold(strategy.name())));
    return new Rows(
        left, new Stage.Join(stage.kind(), stage.right(), stage.on(), name, stage.span()), call);
  }

  /** A join that still lacks its keys. */
  public static final class Builder {
    private final Rows left;
    private final JoinKind kind;
    private final Dataset right;

    Builder(Rows left, JoinKind kind, Dataset right) {
      this.left = left;
      this.kind = kind;
      this.right = right;
    }

    /**
     * Matches rows for which every term holds. A term is a column that both sides have, which then
     * appears once, or a condition. At least one must be an equality between the sides.
     */
    public JoinedRows on(Expr<?>... terms) {
      Assembly call = left.extend();
      return new JoinedRows(
          left,
          new Stage.Join(
              kind,
              call.source(right),
              call.some(terms, call::expression),
              Optional.empty(),
              call.span()),
          call);
    }
  }
}

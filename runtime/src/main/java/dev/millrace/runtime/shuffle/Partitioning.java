package dev.millrace.runtime.shuffle;

import dev.millrace.runtime.row.Row;
import java.util.ArrayList;
import java.util.List;

/** How a job's keys are divided among its reducers. Instances are immutable. */
public final class Partitioning {
  /** The ways to divide keys. */
  public enum Kind {
    HASH,
    SINGLE,
    RANGE,
    SALTED,
    RANGED
  }

  private final Kind kind;
  private final List<Direction> directions;
  private final boolean demanded;

  private Partitioning(Kind kind, List<Direction> directions, boolean demanded) {
    this.kind = kind;
    this.directions = List.copyOf(directions);
    this.demanded = demanded;
  }

  /** Each group goes whole to the reducer that its hash picks. */
  public static Partitioning hash() {
    return new Partitioning(Kind.HASH, List.of(), false);
  }

  /** One reducer gets everything, whatever the settings say. */
  public static Partitioning single() {
    return new Partitioning(Kind.SINGLE, List.of(), false);
  }

  /** Reducers get consecutive ranges of sampled size. Rows with equal keys may be divided. */
  public static Partitioning range() {
    return new Partitioning(Kind.RANGE, List.of(), false);
  }

  /** As {@link #hash}, but a join's hot keys are spread in the directions that follow. */
  public static Partitioning salted() {
    return new Partitioning(Kind.SALTED, List.of(), false);
  }

  /**
   * As {@link #hash}, but a hot group of these rows is cut into ranges of its order columns, each
   * of which is told the totals of those before it. See {@link Sides#carried}.
   */
  public static Partitioning ranged(Class<? extends Row> rowType) {
    return new Partitioning(Kind.RANGED, List.of(), false).spreading(rowType);
  }

  /** Starts a direction, in which a hot key's rows of these sides are dealt over reducers. */
  @SafeVarargs
  public final Partitioning spreading(Class<? extends Row>... sides) {
    return with(directions.size(), new Direction(List.of(sides), List.of(), false));
  }

  /** Starts a second direction, for keys that are hot on other sides. */
  @SafeVarargs
  public final Partitioning orSpreading(Class<? extends Row>... sides) {
    return spreading(sides);
  }

  /** In the latest direction, each of those reducers gets all of the key's rows of these sides. */
  @SafeVarargs
  public final Partitioning copying(Class<? extends Row>... sides) {
    return withCopies(List.of(sides), false);
  }

  /** As {@link #copying}, but only for a key that the sample saw on the sides that are spread. */
  @SafeVarargs
  public final Partitioning copyingIfMatched(Class<? extends Row>... sides) {
    return withCopies(List.of(sides), true);
  }

  /** Spreads hot keys even where that gains little, as {@code using salted} asks. */
  public Partitioning always() {
    return new Partitioning(kind, directions, true);
  }

  /** Returns plain hashing, which looks for hot keys as eagerly as this does. */
  public Partitioning keepingGroupsWhole() {
    return new Partitioning(Kind.HASH, List.of(), demanded);
  }

  private Partitioning withCopies(List<Class<? extends Row>> sides, boolean needsMatch) {
    Direction latest = directions.get(directions.size() - 1);
    List<Class<? extends Row>> copied = new ArrayList<>(latest.copied);
    copied.addAll(sides);
    return with(
        directions.size() - 1,
        new Direction(latest.spread, List.copyOf(copied), latest.needsMatch || needsMatch));
  }

  private Partitioning with(int position, Direction direction) {
    if (position > 1) {
      throw new IllegalStateException("keys are spread in at most two directions");
    }
    List<Direction> changed = new ArrayList<>(directions.subList(0, position));
    changed.add(direction);
    return new Partitioning(kind, changed, demanded);
  }

  /** The way in which keys are divided. */
  public Kind kind() {
    return kind;
  }

  /** The directions in which a hot key may be spread. */
  public List<Direction> directions() {
    return directions;
  }

  /** Whether {@link #always} was called. */
  public boolean isDemanded() {
    return demanded;
  }

  /** Sides whose rows are dealt out, and sides whose rows are copied to meet them. */
  public static final class Direction {
    private final List<Class<? extends Row>> spread;
    private final List<Class<? extends Row>> copied;
    private final boolean needsMatch;

    private Direction(
        List<Class<? extends Row>> spread, List<Class<? extends Row>> copied, boolean needsMatch) {
      this.spread = spread;
      this.copied = copied;
      this.needsMatch = needsMatch;
    }

    /** The sides whose rows each go to one of the key's reducers. */
    public List<Class<? extends Row>> spread() {
      return spread;
    }

    /** The sides whose rows go to all of the key's reducers. */
    public List<Class<? extends Row>> copied() {
      return copied;
    }

    /** Whether copies are safe only if some spread row is sure to match them. */
    public boolean needsMatch() {
      return needsMatch;
    }
  }
}

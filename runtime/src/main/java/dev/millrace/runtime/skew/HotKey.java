package dev.millrace.runtime.skew;

/** A key that has a large share of a job's shuffled rows. */
public final class HotKey {
  private final String key;
  private final double share;
  private final int reducers;

  /** Creates the description of a key. */
  public HotKey(String key, double share, int reducers) {
    this.key = key;
    this.share = share;
    this.reducers = reducers;
  }

  /** The key's columns and values, as in {@code uid = u17661}. */
  public String key() {
    return key;
  }

  /** Its estimated share of the shuffled rows, from 0 to 1. */
  public double share() {
    return share;
  }

  /** How many reducers its rows go to; 1 if they are not spread. */
  public int reducers() {
    return reducers;
  }
}

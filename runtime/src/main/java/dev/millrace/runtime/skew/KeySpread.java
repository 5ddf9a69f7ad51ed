package dev.millrace.runtime.skew;

import java.util.List;

/** What a job's sample showed about its keys, and what is done about it. */
public final class KeySpread {
  /** No hot keys, or no sample. */
  public static final KeySpread EVEN = new KeySpread(List.of(), false);

  private final List<HotKey> hotKeys;
  private final boolean uneven;

  KeySpread(List<HotKey> hotKeys, boolean uneven) {
    this.hotKeys = List.copyOf(hotKeys);
    this.uneven = uneven;
  }

  /** The hot keys, hottest first. */
  public List<HotKey> hotKeys() {
    return hotKeys;
  }

  /** Whether hot keys, left whole, would give one reducer far more than the mean. */
  public boolean isUneven() {
    return uneven;
  }

  /** Whether any key goes to several reducers. */
  public boolean spreadsKeys() {
    for (HotKey key : hotKeys) {
      if (key.reducers() > 1) {
        return true;
      }
    }
    return false;
  }
}

package dev.millrace.runtime.job.metrics;

/** Numbers for messages, without the locale data whose loading would delay a short run. */
public final class Counts {
  private Counts() {}

  /** Returns a count such as {@code 1 row} or {@code 1,200 rows}. */
  public static String of(long count, String noun) {
    StringBuilder digits = new StringBuilder(Long.toString(count));
    for (int position = digits.length() - 3; position > 0; position -= 3) {
      digits.insert(position, ',');
    }
    return digits + " " + noun + (count == 1 ? "" : "s");
  }
}

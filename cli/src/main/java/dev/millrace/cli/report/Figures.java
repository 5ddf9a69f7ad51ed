package dev.millrace.cli.report;

import java.util.Locale;

/** Numbers as the page spells them. */
final class Figures {
  private Figures() {}

  static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  static String duration(long millis) {
    if (millis >= 120_000) {
      return millis / 60_000 + " min " + millis / 1000 % 60 + " s";
    }
    return millis < 1000 ? millis + " ms" : String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
  }

  /** Also a length in a style. A part of nothing is 0%. */
  static String percent(double part, double whole) {
    return String.format(Locale.ROOT, "%.1f%%", whole == 0 ? 0 : 100 * part / whole);
  }
}

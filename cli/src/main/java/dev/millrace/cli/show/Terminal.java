package dev.millrace.cli.show;

import java.util.Locale;
import org.jline.utils.WCWidth;

/** Makes text from data safe and measurable on a terminal. */
public final class Terminal {
  private Terminal() {}

  /** Returns the text with control characters spelt out, except line breaks and tabs. */
  public static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    for (int index = 0; index < text.length(); index++) {
      char next = text.charAt(index);
      if (next == '\r') {
        shown.append("\\r");
      } else if (Character.isISOControl(next) && next != '\n' && next != '\t') {
        shown.append(String.format(Locale.ROOT, "\\u%04x", (int) next));
      } else {
        shown.append(next);
      }
    }
    return shown.toString();
  }

  static String oneLine(String text) {
    return printable(text).replace("\n", "\\n").replace("\t", "\\t");
  }

  /** The number of cells that a line fills: two for a Chinese character, none for an accent. */
  static int width(String line) {
    return line.codePoints().map(next -> Math.max(0, WCWidth.wcwidth(next))).sum();
  }
}

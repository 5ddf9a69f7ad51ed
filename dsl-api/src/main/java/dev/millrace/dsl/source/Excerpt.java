package dev.millrace.dsl.source;

/** Draws a source line with carets beneath a span, aligned as a terminal shows them. */
final class Excerpt {
  private static final int CONTEXT = 80;
  private static final String CUT = "...";

  private Excerpt() {}

  static String underline(Span.InText span) {
    SourceText source = span.source();
    int lineStart = source.startOfLine(span.line());
    int lineEnd = Math.max(span.start(), source.endOfLine(span.line()));
    int from = Math.max(lineStart, span.start() - CONTEXT);
    int markEnd = Math.min(span.endOnFirstLine(), span.start() + CONTEXT);
    int to = Math.min(lineEnd, markEnd + CONTEXT);

    String before = (from > lineStart ? CUT : "") + printable(source.slice(from, span.start()));
    String marked = printable(source.slice(span.start(), markEnd));
    String after = printable(source.slice(markEnd, to)) + (to < lineEnd ? CUT : "");
    String number = "  " + span.line();
    return (number + " | " + before + marked + after).stripTrailing()
        + "\n"
        + " ".repeat(number.length())
        + " | "
        + " ".repeat(width(before))
        + "^".repeat(Math.max(1, width(marked)));
  }

  /** Expands tabs and replaces the other characters that would steer a terminal. */
  static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    for (char c : text.replace("\t", "    ").toCharArray()) {
      shown.append(Character.isISOControl(c) ? '?' : c);
    }
    return shown.toString();
  }

  private static int width(String text) {
    return text.codePoints().map(Excerpt::width).sum();
  }

  private static int width(int c) {
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT) {
      return 0;
    }
    boolean wide =
        (c >= 0x1100 && c <= 0x115F) // Hangul letters
            || (c >= 0x2E80 && c <= 0xA4CF) // CJK scripts and punctuation
            || (c >= 0xAC00 && c <= 0xD7A3) // Hangul syllables
            || (c >= 0xFF01 && c <= 0xFF60) // full-width forms
            || (c >= 0x1F300 && c <= 0x1FAFF) // emoji
            || Character.isIdeographic(c);
    return wide ? 2 : 1;
  }
}

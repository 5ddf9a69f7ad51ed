package dev.millrace.runtime.io.csv;

import dev.millrace.runtime.MillraceException;
import dev.millrace.runtime.io.Layout;
import dev.millrace.runtime.io.text.Misfit;
import dev.millrace.runtime.io.text.Spelling;
import dev.millrace.runtime.io.text.Syntax;
import java.util.List;

/** The options of a delimited format, checked and with their defaults. */
final class Dialect {
  final String format;
  final Layout layout;
  final boolean hasHeader;
  final boolean isForSpreadsheet;
  final int quote;

  /** The separators that a file may have, the likeliest first. */
  final List<String> separators;

  Dialect(String format, Layout layout) {
    this.format = format;
    this.layout = layout;
    hasHeader = layout.flag("header", true);
    isForSpreadsheet = layout.flag("spreadsheet", false);
    String quoteText = layout.option("quote", "\"");
    if (quoteText.length() > 1 || quoteText.chars().anyMatch(unit -> unit <= ' ' || unit > '~')) {
      throw new MillraceException(
          "quote: "
              + Misfit.show(quoteText)
              + " must be one visible ASCII character, or \"\" for none");
    }
    quote = quoteText.isEmpty() ? Syntax.NO_QUOTE : quoteText.charAt(0);
    String separator = layout.option("separator");
    if (separator == null) {
      separators =
          layout.option("decimal", ".").equals(",")
              ? List.of(";", ",", "\t", "|")
              : List.of(",", ";", "\t", "|");
    } else if (separator.isEmpty()
        || separator.chars().anyMatch(unit -> unit == '\n' || unit == '\r' || unit == quote)) {
      throw new MillraceException(
          "separator: "
              + Misfit.show(separator)
              + " must not be empty, nor hold a line break or the quote");
    } else {
      separators = List.of(separator);
    }
  }

  Spelling newSpelling() {
    return new Spelling(format, layout);
  }

  /**
   * Whether a spreadsheet would run this text, or it could be taken for such a text once guarded.
   */
  static boolean looksLikeFormula(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] == '\'') {
      at++;
    }
    return at < to && "=+-@\t\r".indexOf(bytes[at]) >= 0;
  }
}

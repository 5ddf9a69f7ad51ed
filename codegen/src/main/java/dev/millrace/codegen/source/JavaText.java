package dev.millrace.codegen.source;

import com.palantir.javapoet.CodeBlock;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts a user's text into Java source so that it stays text. */
public final class JavaText {
  private static final int LINE = 80;

  /** A class file holds 65,535 bytes in a constant, and a char takes at most three. */
  private static final int LONGEST_CONSTANT = 100 * LINE;

  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{C}\\p{Zl}\\p{Zp}]");
  private static final Pattern UNICODE_ESCAPE = Pattern.compile("(?<!\\\\)(\\\\\\\\)*+\\\\u");
  private static final Pattern BREAKS_CODE_TAG = Pattern.compile("[{}@]|\\*/|\\\\u");

  private JavaText() {}

  /**
   * Returns an expression whose value is the text, fit to be an argument. It is ASCII, so that a
   * build with the wrong source encoding cannot change it.
   */
  public static CodeBlock string(String text) {
    if (text.length() <= LONGEST_CONSTANT) {
      return constant(text);
    }
    CodeBlock parts =
        pieces(text, LONGEST_CONSTANT).map(JavaText::constant).collect(CodeBlock.joining(",$W"));
    return CodeBlock.of("$T.join(\"\",$W$L)", String.class, parts);
  }

  private static CodeBlock constant(String text) {
    return text.length() <= 2 * LINE
        ? quoted(text)
        : pieces(text, LINE).map(JavaText::quoted).collect(CodeBlock.joining("$W+ "));
  }

  private static Stream<String> pieces(String text, int size) {
    return IntStream.iterate(0, from -> from < text.length(), from -> from + size)
        .mapToObj(from -> text.substring(from, Math.min(from + size, text.length())));
  }

  private static CodeBlock quoted(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int at = 0; at < text.length(); at++) {
      char next = text.charAt(at);
      switch (next) {
        case '"' -> literal.append("\\\"");
        // Some compilers lose count of backslashes that follow a Unicode escape.
        case '\\' -> literal.append(at > 0 && text.charAt(at - 1) > '~' ? "\\134" : "\\\\");
        case '\n' -> literal.append("\\n");
        case '\r' -> literal.append("\\r");
        case '\t' -> literal.append("\\t");
        default ->
            literal.append(
                next >= ' ' && next <= '~' ? next : "\\u" + HexFormat.of().toHexDigits(next));
      }
    }
    return CodeBlock.of("$L", literal.append('"').toString());
  }

  /** Returns the text for a comment of either kind, on one line. Pass it through {@code $L}. */
  public static String comment(String text) {
    // The compiler decodes Unicode escapes even in comments; one more backslash disarms them.
    return UNICODE_ESCAPE.matcher(oneLine(text)).replaceAll("\\\\$0").replace("*/", "* /");
  }

  /** Returns the text for Javadoc, on one line. Pass it through {@code $L}. */
  public static String javadoc(String text) {
    return oneLine(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("@", "&#64;")
        .replace("*/", "*&#47;")
        .replace("\\u", "&#92;u");
  }

  /** As {@link #javadoc}, in code font, and without entities where the text allows. */
  public static String code(String text) {
    return BREAKS_CODE_TAG.matcher(text).find()
        ? "<code>" + javadoc(text) + "</code>"
        : "{@code " + oneLine(text) + "}";
  }

  private static String oneLine(String text) {
    return UNPRINTABLE.matcher(text).replaceAll(" ");
  }
}

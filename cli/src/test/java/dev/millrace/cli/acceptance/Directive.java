package dev.millrace.cli.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A line of a case file that starts in the first column, and the indented lines beneath it. */
record Directive(String word, String rest, List<String> block) {
  private static final Pattern REPEAT =
      Pattern.compile("\\{\\{(\\d+)\\.\\.(\\d+)\\|(.*?)\\|(.*?)}}");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(x\\p{XDigit}{2}|[nrt\\\\])");
  private static final Pattern ARGUMENT = Pattern.compile("'([^']*)'|\"([^\"]*)\"|(\\S+)");

  /** The block, with its repetitions written out. */
  String text() {
    return expand(block.stream().map(line -> line + "\n").collect(Collectors.joining()));
  }

  /** The rest of the line, cut at the spaces that are outside quotes. */
  List<String> arguments() {
    return ARGUMENT
        .matcher(rest)
        .results()
        .map(
            match ->
                match.group(3) != null
                    ? match.group(3)
                    : match.group(match.group(1) != null ? 1 : 2))
        .toList();
  }

  Directive with(String variant) {
    UnaryOperator<String> fill = line -> line.replace("<each>", variant);
    return new Directive(word, fill.apply(rest), block.stream().map(fill).toList());
  }

  static String expand(String text) {
    return REPEAT.matcher(text).replaceAll(match -> Matcher.quoteReplacement(repeat(match)));
  }

  private static String repeat(MatchResult match) {
    String item = match.group(3);
    return IntStream.rangeClosed(Integer.parseInt(match.group(1)), Integer.parseInt(match.group(2)))
        .mapToObj(number -> item.replace("#", Integer.toString(number)))
        .collect(Collectors.joining(match.group(4)));
  }

  static byte[] unescape(String text) {
    String bytes = new String(text.getBytes(UTF_8), ISO_8859_1);
    return ESCAPE
        .matcher(bytes)
        .replaceAll(match -> Matcher.quoteReplacement(meaning(match.group(1))))
        .getBytes(ISO_8859_1);
  }

  private static String meaning(String escape) {
    return escape.startsWith("x")
        ? Character.toString(Integer.parseInt(escape.substring(1), 16))
        : ("\\" + escape).translateEscapes();
  }
}

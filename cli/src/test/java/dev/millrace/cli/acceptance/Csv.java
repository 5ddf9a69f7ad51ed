package dev.millrace.cli.acceptance;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Strict RFC 4180, apart from the product's own reader. An unquoted empty field is null. */
final class Csv {
  private static final Pattern FIELD =
      Pattern.compile("(?:\"((?:[^\"]++|\"\")*+)\"|([^,\"\r\n]*+))(,|\r?\n|\\z)");
  private static final CharMatcher SPECIAL = CharMatcher.anyOf(",\"\r\n");

  private Csv() {}

  static String quote(String text) {
    return text.isEmpty() || SPECIAL.matchesAnyOf(text)
        ? '"' + text.replace("\"", "\"\"") + '"'
        : text;
  }

  static List<List<String>> parse(byte[] content) throws IOException {
    String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(content)).toString();
    List<List<String>> rows = new ArrayList<>();
    List<String> row = new ArrayList<>();
    Matcher field = FIELD.matcher(text);
    for (int at = 0; at < text.length() || !row.isEmpty(); at = field.end()) {
      assertTrue(field.region(at, text.length()).lookingAt(), "the output is not CSV");
      row.add(
          field.group(1) != null
              ? field.group(1).replace("\"\"", "\"")
              : Strings.emptyToNull(field.group(2)));
      if (!field.group(3).equals(",")) {
        rows.add(row);
        row = new ArrayList<>();
      }
    }
    return rows;
  }
}

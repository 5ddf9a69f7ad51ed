package dev.millrace.cli.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.google.common.base.CharMatcher;
import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.math.DoubleMath;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.ListAssert;

/** The rows that an {@code expect} directive asks for. */
final class Expectation {
  private static final JsonFactory JSON = new JsonFactory();
  private static final int DIGEST_BYTES = 12;

  private final List<String> names = new ArrayList<>();
  private final List<String> kinds = new ArrayList<>();
  private final List<String> lines;
  private final boolean ordered;

  Expectation(Directive expect) {
    for (String column : Splitter.on(", ").split(Directive.expand(expect.block().get(0)))) {
      names.add(column.substring(0, column.lastIndexOf(':')));
      kinds.add(column.substring(column.lastIndexOf(':') + 1));
    }
    lines = expect.block().subList(1, expect.block().size());
    ordered = expect.arguments().contains("ordered");
  }

  /** Checks the part files of an output, in order. */
  void check(List<byte[]> parts) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (byte[] part : parts) {
      List<List<String>> found = Csv.parse(part);
      assertThat(found).first().as("the header").isEqualTo(names);
      found.stream().skip(1).map(this::canonical).forEachOrdered(rows::add);
    }
    if (!lines.isEmpty() && lines.get(0).matches("\\d+ rows, digest \\w+")) {
      assertThat(digest(rows)).isEqualTo(lines.get(0));
      return;
    }
    List<List<String>> wanted = new ArrayList<>();
    for (String line : lines) {
      wanted.add(canonical(cells(line)));
    }
    ListAssert<List<String>> got =
        assertThat(rows).usingElementComparator((a, b) -> same(a, b) ? 0 : 1);
    if (ordered) {
      got.containsExactlyElementsOf(wanted);
    } else {
      got.containsExactlyInAnyOrderElementsOf(wanted);
    }
  }

  private static List<String> cells(String line) throws IOException {
    List<String> cells = new ArrayList<>();
    try (JsonParser parser = JSON.createParser("[" + line + "]")) {
      for (parser.nextToken(); parser.nextToken() != JsonToken.END_ARRAY; ) {
        cells.add(parser.getValueAsString());
      }
    }
    return cells;
  }

  /** Drops the trailing zeros of fractions, which the expected rows do not have. */
  private List<String> canonical(List<String> row) {
    Preconditions.checkArgument(row.size() == kinds.size(), "%s does not fit %s", row, names);
    List<String> cells = new ArrayList<>(row);
    for (int index = 0; index < cells.size(); index++) {
      String cell = cells.get(index);
      boolean hasScale = kinds.get(index).equals("decimal") || kinds.get(index).equals("timestamp");
      if (hasScale && cell != null && cell.contains(".")) {
        cells.set(
            index,
            CharMatcher.is('.').trimTrailingFrom(CharMatcher.is('0').trimTrailingFrom(cell)));
      }
    }
    return cells;
  }

  private boolean same(List<String> left, List<String> right) {
    return IntStream.range(0, kinds.size())
        .allMatch(
            at ->
                Objects.equals(left.get(at), right.get(at))
                    || (kinds.get(at).equals("double") && isClose(left.get(at), right.get(at))));
  }

  private static boolean isClose(String left, String right) {
    if (left == null || right == null) {
      return false;
    }
    double a = Double.parseDouble(left.replace("nan", "NaN"));
    double b = Double.parseDouble(right.replace("nan", "NaN"));
    return DoubleMath.fuzzyEquals(
        a, b, Double.isFinite(a) ? Math.max(1e-12, 1e-9 * Math.abs(a)) : 0);
  }

  /** A sum of hashes, each of a row as JSON, with its position if the order counts. */
  private String digest(List<List<String>> rows) {
    BigInteger total = BigInteger.ZERO;
    for (int position = 0; position < rows.size(); position++) {
      String cells =
          rows.get(position).stream().map(Expectation::json).collect(Collectors.joining(", "));
      String text = "[" + (ordered ? position : 0) + ", [" + cells + "]]";
      byte[] hash = Hashing.sha256().hashString(text, StandardCharsets.UTF_8).asBytes();
      total = total.add(new BigInteger(1, hash, 0, DIGEST_BYTES));
    }
    return String.format(
        Locale.ROOT,
        "%d rows, digest %024x",
        rows.size(),
        total.mod(BigInteger.TWO.pow(8 * DIGEST_BYTES)));
  }

  private static String json(String cell) {
    if (cell == null) {
      return "null";
    }
    StringBuilder text = new StringBuilder("\"");
    for (char next : JsonStringEncoder.getInstance().quoteAsString(cell)) {
      text.append(next <= '~' ? next : "\\u" + HexFormat.of().toHexDigits(next));
    }
    return text.append('"').toString();
  }
}

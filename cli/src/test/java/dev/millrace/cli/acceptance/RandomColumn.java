package dev.millrace.cli.acceptance;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.random.MersenneTwister;

/**
 * The values of a recipe {@code KIND N [hot SHARE] [null SHARE]}. Each is made from a number below
 * N: the row's for {@code serial} and {@code keys}, 7 for the hot value, and else a random one. The
 * expected digests depend on the exact sequence, which is that of Python's {@code random}.
 */
final class RandomColumn {
  private static final int HOT = 7;
  private static final LocalDate FIRST_DAY = LocalDate.of(2025, 12, 1);

  /** Some of these make the inside of a quoted field look like whole rows. */
  private static final List<String> PROSE =
      List.of(
          "plain",
          "赵敏",
          "😀",
          ",",
          "\"",
          "\"\"",
          "\n",
          "\r\n",
          "\n\n",
          " ",
          "\n7,\"x\",8\n",
          "\n1,a,2\n");

  private final MersenneTwister random;
  private final String kind;
  private final int bound;
  private final double hot;
  private final double nulls;

  RandomColumn(String recipe, String seed) {
    List<String> words = Splitter.on(' ').splitToList(recipe);
    kind = words.get(0);
    bound = Integer.parseInt(words.get(1));
    hot = share(words, "hot");
    nulls = share(words, "null");

    byte[] text = seed.getBytes(StandardCharsets.UTF_8);
    BigInteger key =
        new BigInteger(1, Bytes.concat(text, Hashing.sha512().hashBytes(text).asBytes()));
    random =
        new MersenneTwister(
            IntStream.range(0, (key.bitLength() + 31) / 32)
                .map(word -> key.shiftRight(32 * word).intValue())
                .toArray());
  }

  private static double share(List<String> words, String name) {
    return words.contains(name) ? Double.parseDouble(words.get(words.indexOf(name) + 1)) : 0;
  }

  /** The CSV field of the next row. */
  String next(int row) {
    double draw = chance();
    if (draw < nulls + hot) {
      return draw < nulls ? "" : field(HOT);
    }
    return field(kind.equals("serial") || kind.equals("keys") ? row % bound : below(bound));
  }

  private String field(int number) {
    return switch (kind) {
      case "serial", "int" -> Integer.toString(number);
      case "keys", "key" -> "k" + number;
      case "signed" -> Integer.toString(number - bound / 2);
      case "money" -> BigDecimal.valueOf(number, 2).toPlainString();
      case "day" -> FIRST_DAY.plusDays(number).toString();
      case "prose" ->
          Csv.quote(
              Stream.generate(() -> PROSE.get(below(PROSE.size())))
                  .limit(number)
                  .collect(Collectors.joining()));
      default -> throw new IllegalArgumentException("no recipe is named " + kind);
    };
  }

  private int below(int limit) {
    return (int) (chance() * limit);
  }

  private double chance() {
    long high = Integer.toUnsignedLong(random.nextInt()) >> 5;
    long low = Integer.toUnsignedLong(random.nextInt()) >> 6;
    return (high << 26 | low) * 0x1p-53;
  }
}

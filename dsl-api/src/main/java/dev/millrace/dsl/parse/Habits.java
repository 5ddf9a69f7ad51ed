package dev.millrace.dsl.parse;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Spellings from SQL and other languages, and what to write here instead. */
final class Habits {
  private static final String FILTER = "write '| filter condition'";
  private static final String JOIN = "the kind follows the word: '| join left users on uid'";
  private static final String PLAIN_JOIN = "an inner join is just '| join users on uid'";
  private static final String EXISTS = "use '| join semi' or '| join anti' with the other rows";
  private static final String WINDOW = "write '| window name = rank() per key by key'";

  /** By one folded token, or by two with a space between them. */
  private static final Map<String, String> HINTS =
      ImmutableMap.<String, String>builder()
          .put("<>", "write '!='")
          .put("===", "write '=='")
          .put("||", "write 'or', or join strings with concat(a, b)")
          .put("&&", "write 'and'")
          .put("&", "write 'and'")
          .put("!", "write 'not'")
          .put("::", "write cast(value as type)")
          .put("^", "write pow(a, b)")
          .put(";", "remove it; a statement needs no terminator")
          .put("( *", "write count() to count rows")
          .put("select *", "every column is kept unless you select some; 'derive' adds one")
          .put("select distinct", "write '| select a, b | distinct'")
          .put("where", FILTER)
          .put("having", FILTER + " after the aggregate")
          .put("qualify", FILTER + " after the window")
          .put("group", "write '| aggregate n = count() per key'")
          .put("order", "write '| sort by key', or just 'by key' in a window or topN")
          .put("partition", "write 'per key'; in a table or write, 'partitioned by column'")
          .put("over", WINDOW)
          .put("top", "write '| topN 3 by key'")
          .put("| count", "write '| aggregate n = count()'")
          .put("head", "write '| limit 10'")
          .put("take", "write '| limit 10'")
          .put("left join", JOIN)
          .put("right join", JOIN)
          .put("full join", JOIN)
          .put("semi join", JOIN)
          .put("anti join", JOIN)
          .put("cross join", "write '| join cross source'")
          .put("left outer", JOIN)
          .put("right outer", JOIN)
          .put("full outer", JOIN)
          .put("inner join", PLAIN_JOIN)
          .put("join inner", PLAIN_JOIN)
          .put("union all", "'union' keeps duplicates already; add '| distinct' to drop them")
          .put("except", "use '| join anti' with the other rows")
          .put("intersect", "use '| join semi' with the other rows")
          .put("( select", EXISTS)
          .put("( from", EXISTS)
          .put("ilike", "write lower(value) like \"pattern\"")
          .put("rlike", "write regexp_like(value, regex)")
          .put("regexp", "write regexp_like(value, regex)")
          .put("interval", "write date_add(value, 1, \"day\")")
          .put("create", "declare an input as: table name(column: type, ...) at \"path\"")
          .put("insert", "end the pipeline with '| write name'")
          .buildOrThrow();

  private Habits() {}

  /** Returns the hint for two tokens that parsed, but not as they were meant. */
  static Optional<String> ofPair(String first, String second) {
    return Optional.ofNullable(HINTS.get(first + " " + second));
  }

  /** Returns the hint for a token, given its neighbours. All are in lower case. */
  static Optional<String> hint(String before, String token, String after) {
    return Stream.of(token + " " + after, before + " " + token, token)
        .filter(HINTS::containsKey)
        .map(HINTS::get)
        .findFirst();
  }
}

package dev.millrace.dsl.syntax;

import java.util.List;

/**
 * The words that have a meaning in the language, and how to spell a name that collides with one.
 */
public final class Words {
  /** Words that name nothing unless they are in back quotes. */
  public static final List<String> RESERVED =
      List.of(
          ("from join let param table function on per by as and or not in is like between case when"
                  + " then else end null true false distinct using where")
              .split(" ", -1));

  /** What may stand between {@code join} and its source. */
  public static final List<String> JOIN_KINDS =
      List.of("left", "right", "full", "semi", "anti", "cross");

  /** The formats of inputs and outputs. */
  public static final List<String> FORMATS =
      List.of("csv", "hive", "jsonl", "lines", "parquet", "orc", "avro", "sequence");

  private Words() {}

  /** Spells the name of a column, parameter or function. */
  public static String name(String name) {
    return isPlain(name) && !RESERVED.contains(Name.fold(name)) ? name : quoted(name);
  }

  /** Spells the name of a table, {@code let} or output. */
  public static String datasetName(String name) {
    String key = Name.fold(name);
    return JOIN_KINDS.contains(key) || FORMATS.contains(key) ? quoted(name) : name(name);
  }

  private static String quoted(String name) {
    return "`" + name.replace("`", "``") + "`";
  }

  private static boolean isPlain(String name) {
    return !name.isEmpty()
        && !Character.isDigit(name.codePointAt(0))
        && name.codePoints().allMatch(c -> c == '_' || Character.isLetterOrDigit(c));
  }
}

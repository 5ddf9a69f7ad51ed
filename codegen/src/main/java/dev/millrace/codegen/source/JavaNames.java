package dev.millrace.codegen.source;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Makes legal, readable identifiers from any text. Different texts may give the same one. */
public final class JavaNames {
  private static final int LONGEST = 60;
  private static final Pattern WORD =
      Pattern.compile("[\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}&&[\\x00-\\uFFFF]]+");
  private static final Pattern HUMP =
      Pattern.compile("(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
  private static final Pattern ACCENT = Pattern.compile("\\p{Mn}");

  /** A variable with one of these names would hide a package, or break a later Java. */
  private static final Set<String> AWKWARD = Set.of("com", "dev", "java", "org", "var", "yield");

  private JavaNames() {}

  /** Returns a name like {@code TopOrders}. It is ASCII, because it also names a file. */
  public static String type(String... words) {
    String name = split(words).map(word -> capitalised(ascii(word))).collect(Collectors.joining());
    return legal(name, "Unnamed");
  }

  /** Returns a name like {@code topOrders}, for a variable or a method. */
  public static String variable(String... words) {
    StringBuilder name = new StringBuilder();
    split(words).forEachOrdered(word -> name.append(name.isEmpty() ? word : capitalised(word)));
    return legal(name.toString(), "unnamed");
  }

  /** Returns a name like {@code TOP_ORDERS}. */
  public static String constant(String... words) {
    return legal(split(words).collect(Collectors.joining("_")).toUpperCase(Locale.ROOT), "UNNAMED");
  }

  /** Whether the text has any letter or digit to make a name from. */
  public static boolean hasWords(String text) {
    return WORD.matcher(text).find();
  }

  private static Stream<String> split(String... texts) {
    return Arrays.stream(texts)
        .flatMap(text -> WORD.matcher(text).results())
        .flatMap(run -> HUMP.splitAsStream(run.group()))
        .limit(LONGEST)
        .map(word -> word.toLowerCase(Locale.ROOT));
  }

  private static String capitalised(String word) {
    return word.isEmpty() ? word : Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  private static String ascii(String word) {
    return ACCENT
        .matcher(Normalizer.normalize(word, Normalizer.Form.NFD))
        .replaceAll("")
        .chars()
        .mapToObj(next -> next < 0x80 ? Character.toString(next) : "U" + Integer.toHexString(next))
        .collect(Collectors.joining());
  }

  private static String legal(String name, String fallback) {
    if (name.isEmpty()) {
      return fallback;
    }
    String cut = name.substring(0, Math.min(name.length(), LONGEST));
    if (!Character.isJavaIdentifierStart(cut.charAt(0))) {
      return "_" + cut;
    }
    return isReserved(cut) ? cut + "_" : cut;
  }

  static boolean isReserved(String name) {
    return SourceVersion.isKeyword(name) || AWKWARD.contains(name);
  }
}

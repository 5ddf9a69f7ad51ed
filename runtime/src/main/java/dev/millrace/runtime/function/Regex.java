package dev.millrace.runtime.function;

import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.ValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Functions of regular expressions. An instance keeps its last pattern, and serves one thread. */
public final class Regex {
  private static final String SPECIAL = "\\^$.|?*+()[]{}";

  private final StringValue pattern = new StringValue();
  private Matcher matcher = Pattern.compile("").matcher("");

  /** The only text that the pattern matches, if it is that simple; then bytes are searched. */
  private @Nullable StringValue literal;

  /** Whether the pattern matches anywhere in the text. */
  public BooleanValue regexpLike(StringValue text, StringValue regex) {
    if (text.isNull() || regex.isNull()) {
      return new BooleanValue();
    }
    use(regex);
    return literal != null
        ? Strings.contains(text, literal)
        : BooleanValue.of(findFirst(text.text()));
  }

  /** A group of the first match, empty if it took no part; null if nothing matches. */
  public StringValue regexpExtract(StringValue text, StringValue regex, LongValue group) {
    if (text.isNull() || regex.isNull() || group.isNull()) {
      return new StringValue();
    }
    use(regex);
    if (group.get() < 0 || group.get() > matcher.groupCount()) {
      throw new ValueException("the regex " + regex.describe() + " has no group " + group.get());
    }
    if (!findFirst(text.text())) {
      return new StringValue();
    }
    String found = matcher.group((int) group.get());
    return StringValue.of(found == null ? "" : found);
  }

  /** The text with every match replaced. In the replacement, {@code $1} is a group. */
  public StringValue regexpReplace(StringValue text, StringValue regex, StringValue replacement) {
    if (text.isNull() || regex.isNull() || replacement.isNull()) {
      return new StringValue();
    }
    use(regex);
    String subject = text.text();
    if (!findFirst(subject)) {
      return text;
    }
    StringBuilder result = new StringBuilder();
    String template = replacement.text();
    try {
      do {
        matcher.appendReplacement(result, template);
      } while (findNext(subject));
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new ValueException(
          "the replacement " + replacement.describe() + " is not valid: " + e.getMessage(), e);
    }
    return StringValue.of(matcher.appendTail(result).toString());
  }

  /** The pieces between the matches, empty ones included; none for a null. */
  public Iterable<StringValue> split(StringValue text, StringValue regex) {
    if (text.isNull() || regex.isNull()) {
      return List.of();
    }
    use(regex);
    if (literal != null) {
      return Texts.split(text, literal);
    }
    String subject = text.text();
    List<StringValue> pieces = new ArrayList<>();
    int from = 0;
    for (boolean found = findFirst(subject); found; found = findNext(subject)) {
      if (matcher.end() > 0 && matcher.start() < subject.length()) {
        pieces.add(StringValue.of(subject.substring(from, matcher.start())));
        from = matcher.end();
      }
    }
    pieces.add(StringValue.of(subject.substring(from)));
    return pieces;
  }

  private void use(StringValue regex) {
    if (pattern.eq(regex)) {
      return;
    }
    String source = regex.text();
    try {
      matcher = Pattern.compile(source).matcher("");
    } catch (PatternSyntaxException e) {
      throw new ValueException(
          "the regex " + regex.describe() + " is not valid: " + e.getDescription(), e);
    }
    literal = literalOf(source);
    pattern.copy(regex);
  }

  private static @Nullable StringValue literalOf(String source) {
    StringBuilder plain = new StringBuilder();
    for (int at = 0; at < source.length(); at++) {
      boolean escapes = source.charAt(at) == '\\';
      char next = source.charAt(escapes ? ++at : at);
      if (escapes != (SPECIAL.indexOf(next) >= 0)) {
        return null;
      }
      plain.append(next);
    }
    return StringValue.of(plain.toString());
  }

  private boolean findFirst(String subject) {
    matcher.reset(subject);
    return findNext(subject);
  }

  /** Finds the next match, but none that starts inside a surrogate pair, as an empty one may. */
  private boolean findNext(String subject) {
    try {
      while (matcher.find()) {
        int start = matcher.start();
        if (start == subject.length() || !Character.isLowSurrogate(subject.charAt(start))) {
          return true;
        }
      }
      return false;
    } catch (StackOverflowError e) {
      throw new ValueException(
          "the regex "
              + pattern.describe()
              + " repeats a group too often for "
              + StringValue.of(subject).describe()
              + "; repeat a character class instead, as in [ab]* for (a|b)*");
    }
  }
}

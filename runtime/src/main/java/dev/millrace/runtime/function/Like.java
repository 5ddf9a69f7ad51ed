package dev.millrace.runtime.function;

import dev.millrace.runtime.bytes.Utf8;
import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.StringValue;

/**
 * {@code like}, on bytes: {@code %} is any text, {@code _} any one code point, and all else itself.
 * An instance keeps its last pattern, and serves one thread.
 */
public final class Like {
  private final StringValue pattern = new StringValue();

  /** What stands before, between and after the percent signs. */
  private StringValue[] parts = new StringValue[0];

  private boolean hasUnderscore;

  /** Whether the whole text matches. */
  public BooleanValue like(StringValue text, StringValue wanted) {
    BooleanValue result = new BooleanValue();
    if (!text.isNull() && !wanted.isNull()) {
      if (!pattern.eq(wanted)) {
        compile(wanted);
      }
      result.set(matches(text));
    }
    return result;
  }

  private void compile(StringValue wanted) {
    pattern.copy(wanted);
    parts = Texts.split(pattern, StringValue.of("%")).toArray(new StringValue[0]);
    hasUnderscore = Texts.indexOf(pattern, pattern.offset(), StringValue.of("_")) >= 0;
  }

  /** A part has a fixed number of code points, so its earliest match is always the best. */
  private boolean matches(StringValue text) {
    int last = parts.length - 1;
    int at = endOfMatch(text, text.offset(), parts[0]);
    if (last == 0) {
      return at == text.end();
    }
    for (int index = 1; index < last && at >= 0; index++) {
      at = endOfFirstMatch(text, at, parts[index]);
    }
    return at >= 0 && endsWith(text, at, parts[last]);
  }

  private boolean endsWith(StringValue text, int from, StringValue part) {
    int at = text.end() - part.length();
    if (hasUnderscore) {
      int spare = Utf8.count(text.bytes(), from, text.end()) - Texts.codePoints(part);
      at = Texts.skip(text, from, spare);
    }
    return at >= from && endOfMatch(text, at, part) == text.end();
  }

  private int endOfFirstMatch(StringValue text, int from, StringValue part) {
    if (!hasUnderscore) {
      int at = Texts.indexOf(text, from, part);
      return at < 0 ? -1 : at + part.length();
    }
    for (int at = from; ; at += Utf8.sizeOf(text.bytes()[at])) {
      int end = endOfMatch(text, at, part);
      if (end >= 0 || at == text.end()) {
        return end;
      }
    }
  }

  /** The index at which a match that starts at {@code from} ends, or -1. */
  private int endOfMatch(StringValue text, int from, StringValue part) {
    if (!hasUnderscore) {
      return part.length() == 0 || Texts.holdsAt(text, from, part) ? from + part.length() : -1;
    }
    int at = from;
    for (int index = part.offset(); index < part.end(); index++) {
      byte wanted = part.bytes()[index];
      if (at == text.end() || (wanted != '_' && wanted != text.bytes()[at])) {
        return -1;
      }
      at += wanted == '_' ? Utf8.sizeOf(text.bytes()[at]) : 1;
    }
    return at;
  }
}

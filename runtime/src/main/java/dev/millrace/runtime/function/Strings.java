package dev.millrace.runtime.function;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Utf8;
import dev.millrace.runtime.value.BooleanValue;
import dev.millrace.runtime.value.LongValue;
import dev.millrace.runtime.value.StringValue;
import dev.millrace.runtime.value.Value;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import org.apache.hadoop.io.MD5Hash;

/** Functions of strings. Positions and lengths count code points, from 1. */
public final class Strings {
  private static final int ROOM_FOR_A_NUMBER = 24;
  private static final byte[] HEX = "0123456789abcdef".getBytes(StandardCharsets.US_ASCII);

  private Strings() {}

  /** The number of code points. */
  public static LongValue length(StringValue text) {
    LongValue result = new LongValue();
    if (!text.isNull()) {
      result.set(Texts.codePoints(text));
    }
    return result;
  }

  /** The text in lower case. */
  public static StringValue lower(StringValue text) {
    return LetterCase.change(text, false);
  }

  /** The text in upper case. */
  public static StringValue upper(StringValue text) {
    return LetterCase.change(text, true);
  }

  /** The text without outer spaces, Unicode's included. Tabs and line breaks stay. */
  public static StringValue trim(StringValue text) {
    if (text.isNull()) {
      return text;
    }
    byte[] bytes = text.bytes();
    int from = text.offset();
    int to = text.end();
    while (from < to && isSpace(bytes, from)) {
      from += Utf8.sizeOf(bytes[from]);
    }
    while (to > from && isSpace(bytes, Utf8.startOf(bytes, to - 1))) {
      to = Utf8.startOf(bytes, to - 1);
    }
    return Texts.slice(text, from, to);
  }

  private static boolean isSpace(byte[] bytes, int at) {
    return bytes[at] >= 0
        ? bytes[at] == ' '
        : Character.getType(Utf8.codePointAt(bytes, at)) == Character.SPACE_SEPARATOR;
  }

  /** The text from a position on. A negative one counts from the end. */
  public static StringValue substring(StringValue text, LongValue from) {
    return substring(text, from, LongValue.of(Long.MAX_VALUE));
  }

  /** The part of this length from a position on, or before it if the length is negative. */
  public static StringValue substring(StringValue text, LongValue from, LongValue length) {
    if (text.isNull() || from.isNull() || length.isNull()) {
      return new StringValue();
    }
    long position = bounded(from.get());
    long start = position < 0 ? Texts.codePoints(text) + position : position - 1;
    long end = length.get() == Long.MAX_VALUE ? Long.MAX_VALUE : start + bounded(length.get());
    long first = Math.max(0, Math.min(start, end));
    int at = Texts.skip(text, text.offset(), first);
    return Texts.slice(text, at, Texts.skip(text, at, Math.max(start, end) - first));
  }

  private static long bounded(long count) {
    return Math.max(Long.MIN_VALUE / 4, Math.min(count, Long.MAX_VALUE / 4));
  }

  /** The text forms of the values that are not null, one after another. */
  public static StringValue concat(Value... values) {
    int size = 0;
    for (Value value : values) {
      size += value instanceof StringValue ? ((StringValue) value).length() : ROOM_FOR_A_NUMBER;
    }
    ByteSink out = new ByteSink(Math.max(0, size));
    for (Value value : values) {
      if (!value.isNull()) {
        value.format(out);
      }
    }
    return Texts.of(out);
  }

  /** The text with each occurrence replaced. An empty text occurs nowhere. */
  public static StringValue replace(StringValue text, StringValue old, StringValue replacement) {
    if (text.isNull() || old.isNull() || replacement.isNull()) {
      return new StringValue();
    }
    int from = text.offset();
    int at = old.length() == 0 ? -1 : Texts.indexOf(text, from, old);
    if (at < 0) {
      return text;
    }
    ByteSink out = new ByteSink(text.length());
    for (; at >= 0; at = Texts.indexOf(text, from, old)) {
      out.write(text.bytes(), from, at - from);
      replacement.format(out);
      from = at + old.length();
    }
    out.write(text.bytes(), from, text.end() - from);
    return Texts.of(out);
  }

  /** Whether the text starts with the other. */
  public static BooleanValue startsWith(StringValue text, StringValue prefix) {
    BooleanValue result = new BooleanValue();
    if (!text.isNull() && !prefix.isNull()) {
      result.set(Texts.holdsAt(text, text.offset(), prefix));
    }
    return result;
  }

  /** Whether the text ends with the other. */
  public static BooleanValue endsWith(StringValue text, StringValue suffix) {
    BooleanValue result = new BooleanValue();
    if (!text.isNull() && !suffix.isNull()) {
      result.set(Texts.holdsAt(text, text.end() - suffix.length(), suffix));
    }
    return result;
  }

  /** Whether the other text occurs in this one. */
  public static BooleanValue contains(StringValue text, StringValue part) {
    BooleanValue result = new BooleanValue();
    if (!text.isNull() && !part.isNull()) {
      result.set(Texts.indexOf(text, text.offset(), part) >= 0);
    }
    return result;
  }

  /** The position of the first occurrence, or 0. */
  public static LongValue strpos(StringValue text, StringValue part) {
    LongValue result = new LongValue();
    if (!text.isNull() && !part.isNull()) {
      int at = Texts.indexOf(text, text.offset(), part);
      result.set(at < 0 ? 0 : Utf8.count(text.bytes(), text.offset(), at) + 1);
    }
    return result;
  }

  /** The text, filled at its start or cut at its end to this length. */
  public static StringValue lpad(StringValue text, LongValue length, StringValue filler) {
    return pad(text, length, filler, true);
  }

  /** The text, filled or cut at its end to this length. */
  public static StringValue rpad(StringValue text, LongValue length, StringValue filler) {
    return pad(text, length, filler, false);
  }

  private static StringValue pad(
      StringValue text, LongValue length, StringValue filler, boolean atStart) {
    if (text.isNull() || length.isNull() || filler.isNull()) {
      return new StringValue();
    }
    long missing = bounded(length.get()) - Texts.codePoints(text);
    if (missing <= 0) {
      return Texts.slice(text, text.offset(), Texts.skip(text, text.offset(), length.get()));
    }
    if (filler.length() == 0 || missing > Texts.LONGEST / 4) {
      String problem = filler.length() == 0 ? "has nothing to fill with" : "would be too long";
      throw Failures.of(atStart ? "lpad" : "rpad", problem, text, length, filler);
    }
    ByteSink fill = new ByteSink((int) missing);
    for (int each = Texts.codePoints(filler); missing > 0; missing -= each) {
      int end = Texts.skip(filler, filler.offset(), missing);
      fill.write(filler.bytes(), filler.offset(), end - filler.offset());
    }
    return atStart ? concat(Texts.of(fill), text) : concat(text, Texts.of(fill));
  }

  /** The MD5 digest of the text's UTF-8, in lower-case hexadecimal. */
  public static StringValue md5(StringValue text) {
    if (text.isNull()) {
      return text;
    }
    MessageDigest digest = MD5Hash.getDigester();
    digest.update(text.bytes(), text.offset(), text.length());
    ByteSink out = new ByteSink(2 * MD5Hash.MD5_LEN);
    for (byte next : digest.digest()) {
      out.writeByte(HEX[next >> 4 & 15]);
      out.writeByte(HEX[next & 15]);
    }
    return Texts.of(out);
  }

  /** One piece of the text, counted from the end if negative; empty if there is no such piece. */
  public static StringValue splitPart(StringValue text, StringValue separator, LongValue number) {
    if (text.isNull() || separator.isNull() || number.isNull()) {
      return new StringValue();
    }
    long wanted = number.get();
    if (wanted < 0) {
      wanted += Texts.split(text, separator).size() + 1;
    }
    int from = text.offset();
    int cut = Texts.nextCut(text, from, separator);
    for (; wanted > 1 && cut >= 0; wanted--) {
      from = cut + separator.length();
      cut = Texts.nextCut(text, from, separator);
    }
    int end = cut < 0 ? text.end() : cut;
    return Texts.slice(text, from, wanted == 1 ? end : from);
  }
}

package dev.millrace.runtime.function;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Slices;
import dev.millrace.runtime.bytes.Utf8;
import dev.millrace.runtime.value.StringValue;
import java.util.ArrayList;
import java.util.List;

/** What the functions of strings share. */
final class Texts {
  /** The most bytes that a function may build, far below what would exhaust a task's heap. */
  static final int LONGEST = 1 << 28;

  private Texts() {}

  /** Returns the part of a text between two indices of its array, without copying it. */
  static StringValue slice(StringValue text, int from, int to) {
    StringValue result = new StringValue();
    result.set(text.bytes(), from, to - from);
    return result;
  }

  static StringValue of(ByteSink sink) {
    StringValue result = new StringValue();
    result.set(sink.bytes(), 0, sink.length());
    return result;
  }

  /** The array index of the first occurrence at or after another, or -1. */
  static int indexOf(StringValue text, int from, StringValue wanted) {
    return Slices.indexOf(
        text.bytes(), from, text.end(), wanted.bytes(), wanted.offset(), wanted.length());
  }

  /** Whether the wanted text stands at this array index. */
  static boolean holdsAt(StringValue text, int at, StringValue wanted) {
    return at >= text.offset()
        && wanted.length() <= text.end() - at
        && Slices.equal(text.bytes(), at, wanted.bytes(), wanted.offset(), wanted.length());
  }

  static boolean isAscii(StringValue text) {
    return Utf8.isAscii(text.bytes(), text.offset(), text.end());
  }

  static int codePoints(StringValue text) {
    return isAscii(text) ? text.length() : Utf8.count(text.bytes(), text.offset(), text.end());
  }

  /** The array index that lies this many code points after another, or the text's end. */
  static int skip(StringValue text, int from, long count) {
    return Utf8.skip(text.bytes(), from, text.end(), count);
  }

  /** Cuts a text at each occurrence of a separator, or between code points if that is empty. */
  static List<StringValue> split(StringValue text, StringValue separator) {
    List<StringValue> pieces = new ArrayList<>();
    int from = text.offset();
    for (int at; (at = nextCut(text, from, separator)) >= 0; from = at + separator.length()) {
      pieces.add(slice(text, from, at));
    }
    pieces.add(slice(text, from, text.end()));
    return pieces;
  }

  /** The array index at which the piece that starts at {@code from} ends; -1 for the last one. */
  static int nextCut(StringValue text, int from, StringValue separator) {
    if (separator.length() > 0) {
      return indexOf(text, from, separator);
    }
    int next = skip(text, from, 1);
    return next < text.end() ? next : -1;
  }
}

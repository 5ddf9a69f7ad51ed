package dev.millrace.runtime.value;

import static dev.millrace.runtime.value.DateText.INVALID;
import static dev.millrace.runtime.value.TimestampValue.DAY;
import static dev.millrace.runtime.value.TimestampValue.SECOND;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Words;

/** The text form of timestamps. */
final class TimestampText {
  private static final int CLOCK_SIZE = 8;
  private static final int USUAL_SIZE = DateText.USUAL_SIZE + 1 + CLOCK_SIZE;
  private static final int FRACTION_DIGITS = 6;
  private static final int FARTHEST_OFFSET_HOURS = 18;
  private static final long PATTERN = 0x30303A30303A3030L; // "00:00:00"
  private static final long COLONS = 0x0000FF0000FF0000L;

  private TimestampText() {}

  static long parse(byte[] bytes, int from, int to) {
    int gap = from + DateText.USUAL_SIZE;
    if (to - from >= USUAL_SIZE && isGap(bytes[gap])) {
      long days = DateText.readUsual(bytes, from);
      long time = readUsualClock(bytes, gap + 1);
      long rest = to - from == USUAL_SIZE ? 0 : readAfterSeconds(bytes, from + USUAL_SIZE, to);
      if (days != INVALID && time != INVALID && rest != INVALID) {
        return days * DAY + time + rest;
      }
    }
    int first = Ascii.trimStart(bytes, from, to);
    return readAnyForm(bytes, first, Ascii.trimEnd(bytes, first, to));
  }

  private static boolean isGap(byte unit) {
    return unit == ' ' || unit == 'T';
  }

  private static long readUsualClock(byte[] bytes, int from) {
    long lanes = Words.little(bytes, from) ^ PATTERN;
    if ((lanes & COLONS) != 0 || !Digits.areDigits(lanes)) {
      return INVALID;
    }
    long pairs = lanes * 10 + (lanes >>> 8);
    return timeOf(pairs & 0xFF, pairs >>> 24 & 0xFF, pairs >>> 48 & 0xFF);
  }

  private static long timeOf(long hour, long minute, long second) {
    return (hour | minute | second) < 0 || hour > 23 || minute > 59 || second > 59
        ? INVALID
        : ((hour * 60 + minute) * 60 + second) * SECOND;
  }

  private static long readAnyForm(byte[] bytes, int from, int to) {
    int gap = from;
    while (gap < to && !isGap(bytes[gap])) {
      gap++;
    }
    long days = DateText.readAnyForm(bytes, from, gap);
    long time = gap == to ? 0 : readAnyTime(bytes, gap + 1, to);
    return days == INVALID || time == INVALID ? INVALID : days * DAY + time;
  }

  /** Reads {@code 8:30} or {@code 08:30:00}, and what may follow. */
  private static long readAnyTime(byte[] bytes, int from, int to) {
    int colon = Digits.end(bytes, from, to);
    int minuteEnd = colon + 3;
    if (colon - from > 2 || minuteEnd > to || bytes[colon] != ':') {
      return INVALID;
    }
    boolean hasSeconds = minuteEnd + 3 <= to && bytes[minuteEnd] == ':';
    long time =
        timeOf(
            Digits.read(bytes, from, colon),
            Digits.read(bytes, colon + 1, minuteEnd),
            hasSeconds ? Digits.read(bytes, minuteEnd + 1, minuteEnd + 3) : 0);
    long rest =
        hasSeconds ? readAfterSeconds(bytes, minuteEnd + 3, to) : shiftToUtc(bytes, minuteEnd, to);
    return time == INVALID || rest == INVALID ? INVALID : time + rest;
  }

  /** The microseconds that a fraction and an offset add. */
  private static long readAfterSeconds(byte[] bytes, int from, int to) {
    if (from == to || bytes[from] != '.') {
      return shiftToUtc(bytes, from, to);
    }
    int end = Digits.end(bytes, from + 1, to);
    int count = Math.min(end - from - 1, FRACTION_DIGITS);
    int kept = from + 1 + count;
    long shift = shiftToUtc(bytes, end, to);
    if (count == 0 || shift == INVALID || (kept < end && Digits.read(bytes, kept, end) != 0)) {
      return INVALID;
    }
    return Digits.read(bytes, from + 1, kept) * Digits.power(FRACTION_DIGITS - count) + shift;
  }

  /** Reads nothing, {@code Z}, {@code +08}, {@code +0800} or {@code +08:00}. */
  private static long shiftToUtc(byte[] bytes, int from, int to) {
    int size = to - from;
    if (size == 0 || (size == 1 && bytes[from] == 'Z')) {
      return 0;
    }
    boolean hasMinutes = size == 5 || (size == 6 && bytes[from + 3] == ':');
    if (Ascii.skipSign(bytes, from, to) == from || (size != 3 && !hasMinutes)) {
      return INVALID;
    }
    long hours = Digits.read(bytes, from + 1, from + 3);
    long offset = timeOf(hours, hasMinutes ? Digits.read(bytes, to - 2, to) : 0, 0);
    if (offset == INVALID || hours > FARTHEST_OFFSET_HOURS) {
      return INVALID;
    }
    return bytes[from] == '-' ? offset : -offset;
  }

  static void format(long micros, ByteSink out) {
    DateText.format(Math.floorDiv(micros, DAY), out);
    out.writeByte(' ');
    long time = Math.floorMod(micros, DAY);
    long seconds = time / SECOND;
    long spaced = seconds / 3600 * 1_000_000 + seconds / 60 % 60 * 1000 + seconds % 60;
    Words.putLittle(out.reserve(CLOCK_SIZE), out.length(), Digits.lanesOf(spaced) | PATTERN);
    out.setLength(out.length() + CLOCK_SIZE);
    if (time % SECOND != 0) {
      out.writeByte('.');
      Digits.write(out, time % SECOND, FRACTION_DIGITS);
    }
  }
}

package dev.millrace.runtime.value;

import dev.millrace.runtime.bytes.ByteSink;
import dev.millrace.runtime.bytes.Words;

/** The text form of dates. */
final class DateText {
  /** What the readers give for anything but a date. */
  static final long INVALID = Long.MIN_VALUE;

  /** The size of {@code 2026-01-16}. */
  static final int USUAL_SIZE = 10;

  private static final long PATTERN = 0x2D30302D30303030L; // "0000-00-", lowest byte first
  private static final long DASHES = 0xFF0000FF00000000L;

  private DateText() {}

  static long parse(byte[] bytes, int from, int to) {
    long days = to - from == USUAL_SIZE ? readUsual(bytes, from) : INVALID;
    if (days != INVALID) {
      return days;
    }
    int first = Ascii.trimStart(bytes, from, to);
    return readAnyForm(bytes, first, Ascii.trimEnd(bytes, first, to));
  }

  /** Reads ten bytes like {@code 2026-01-16}. */
  static long readUsual(byte[] bytes, int from) {
    long head = Words.little(bytes, from) ^ PATTERN;
    long tail = (Words.little(bytes, from + 2) ^ Digits.ZEROS) & 0xFFFF000000000000L;
    long lanes = (head & 0xFFFFFFFFL) | (head >>> 8 & 0xFFFF00000000L) | tail;
    if ((head & DASHES) != 0 || !Digits.areDigits(lanes)) {
      return INVALID;
    }
    long pairs = lanes * 10 + (lanes >>> 8);
    int year = (int) (pairs & 0xFF) * 100 + (int) (pairs >>> 16 & 0xFF);
    return daysOf(year, (int) (pairs >>> 32 & 0xFF), (int) (pairs >>> 48 & 0xFF));
  }

  private static long daysOf(int year, int month, int day) {
    return Days.exists(year, month, day) ? Days.of(year, month, day) : INVALID;
  }

  static long readAnyForm(byte[] bytes, int from, int to) {
    int first = from < to && bytes[from] == '-' ? from + 1 : from;
    int yearEnd = Digits.end(bytes, first, to);
    int monthEnd = Digits.end(bytes, yearEnd + 1, to);
    if (monthEnd >= to
        || (yearEnd - first != 4 && yearEnd - first != 5)
        || monthEnd - yearEnd > 3
        || to - monthEnd > 3
        || (bytes[yearEnd] != '-' && bytes[yearEnd] != '/')
        || bytes[monthEnd] != bytes[yearEnd]) {
      return INVALID;
    }
    int year = (int) Digits.read(bytes, first, yearEnd);
    return daysOf(
        first == from ? year : -year,
        (int) Digits.read(bytes, yearEnd + 1, monthEnd),
        (int) Digits.read(bytes, monthEnd + 1, to));
  }

  static void format(long days, ByteSink out) {
    long parts = Days.split(days);
    long year = Math.abs(parts >> 16);
    if (parts < 0) {
      out.writeByte('-');
    }
    if (year > 9999) {
      Digits.writeSigned(out, year / 10_000);
      year %= 10_000;
    }
    long lanes = Digits.lanesOf(year * 10_000 + (parts >> 8 & 0xFF) * 100 + (parts & 0xFF));
    byte[] bytes = out.reserve(USUAL_SIZE);
    int at = out.length();
    Words.putLittle(bytes, at, (lanes & 0xFFFFFFFFL) | (lanes & 0xFFFF00000000L) << 8 | PATTERN);
    Words.putLittle(bytes, at + Long.BYTES, lanes >>> 48 | Digits.ZEROS);
    out.setLength(at + USUAL_SIZE);
  }
}

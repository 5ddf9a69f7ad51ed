package dev.millrace.runtime.value;

/**
 * The proleptic Gregorian calendar on days since 1970-01-01. It counts years from March, which puts
 * the leap day last, and from a year so early that no division sees a negative number.
 */
public final class Days {
  /** The years of dates lie between this and its opposite. */
  public static final int LAST_YEAR = 99_999;

  private static final int CYCLE_DAYS = 146_097;
  private static final int CYCLES_BEFORE_ZERO = 15_000;
  private static final long YEARS_BEFORE_ZERO = 400L * CYCLES_BEFORE_ZERO;
  private static final long EPOCH = (long) CYCLE_DAYS * CYCLES_BEFORE_ZERO + 719_468;

  /** The first day that a date may be. */
  public static final long FIRST = of(-LAST_YEAR, 1, 1);

  /** The last day that a date may be. */
  public static final long LAST = of(LAST_YEAR, 12, 31);

  private Days() {}

  /** The day of a date that exists. */
  public static long of(int year, int month, int day) {
    int early = (month - 3) >> 31; // January and February end the year before.
    long years = year + early + YEARS_BEFORE_ZERO;
    int months = month - 3 + (early & 12);
    long centuries = years / 100;
    long leapDays = (years >> 2) - centuries + (centuries >> 2);
    return 365 * years + leapDays + daysBefore(months) + day - 1 - EPOCH;
  }

  private static int daysBefore(int monthsFromMarch) {
    return (153 * monthsFromMarch + 2) / 5;
  }

  /** Whether the calendar has this date. */
  public static boolean exists(int year, int month, int day) {
    return month >= 1 && month <= 12 && day >= 1 && (day <= 28 || day <= inMonth(year, month));
  }

  /** The length of a month. */
  public static int inMonth(int year, int month) {
    if (month == 2) {
      return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
    }
    return 30 + ((month + (month >> 3)) & 1);
  }

  /** The year of a day. */
  public static int year(long days) {
    return (int) (split(days) >> 16);
  }

  /** The month of a day, from 1. */
  public static int month(long days) {
    return (int) split(days) >> 8 & 0xFF;
  }

  /** The day of the month, from 1. */
  public static int dayOfMonth(long days) {
    return (int) split(days) & 0xFF;
  }

  /** The day of the week: Monday is 1. */
  public static int weekday(long days) {
    return Math.floorMod(days + 3, 7) + 1;
  }

  /** Returns {@code year << 16 | month << 8 | day}. */
  static long split(long days) {
    long quarterDays = 4 * (days + EPOCH) + 3;
    long centuries = quarterDays / CYCLE_DAYS;
    int inCentury = (int) (quarterDays - centuries * CYCLE_DAYS) | 3;
    int dayOfYear = inCentury % 1461 >> 2;
    int months = (5 * dayOfYear + 2) / 153;
    int late = (9 - months) >> 31;
    long year = 100 * centuries + inCentury / 1461 - late - YEARS_BEFORE_ZERO;
    return year << 16 | (months + 3 - (late & 12)) << 8 | (dayOfYear - daysBefore(months) + 1);
  }
}

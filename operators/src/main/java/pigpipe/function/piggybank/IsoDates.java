package pigpipe.function.piggybank;

import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import org.joda.time.DateTime;
import org.joda.time.Days;
import org.joda.time.Hours;
import org.joda.time.Minutes;
import org.joda.time.Months;
import org.joda.time.Seconds;
import org.joda.time.Years;
import org.joda.time.format.ISODateTimeFormat;
import pigpipe.function.Family;
import pigpipe.function.Joda;
import pigpipe.function.NoResult;

/** Piggybank's functions of dates that are ISO 8601 text. */
public final class IsoDates {
  public static final Family FAMILY =
      new Family("Piggybank: dates as text", Family.PIGGYBANK + "datetime.convert.", IsoDates.class)
          .add(
              "CustomFormatToISO(text: chararray, pattern: chararray): chararray",
              "Reads text in a Joda-Time pattern; null if it does not fit.",
              "CustomFormatToISO('8/7/2022 +01', 'd/M/y Z')",
              "2022-07-08T00:00:00.000+01:00")
          .add(
              "ISOToUnix(iso: chararray): long",
              "Milliseconds since 1970.",
              "ISOToUnix('1970-01-01T00:00:01Z')",
              "1000")
          .add(
              "UnixToISO(millis: long): chararray",
              "The time so many milliseconds after 1970.",
              "ISOToUnix(UnixToISO(1000L))",
              "1000")
          .then(Family.PIGGYBANK + "datetime.truncate.", IsoDates.class)
          .add(
              "ISOToYear(iso: chararray): chararray",
              "The start of the year.",
              "ISOToYear('2022-07-08T09:10Z')",
              "2022-01-01T00:00:00.000Z")
          .add(
              "ISOToMonth(iso: chararray): chararray",
              "The start of the month.",
              "ISOToMonth('2022-07-08T09:10Z')",
              "2022-07-01T00:00:00.000Z")
          .add(
              "ISOToWeek(iso: chararray): chararray",
              "The start of the week, on Monday.",
              "ISOToWeek('2022-07-08T09:10Z')",
              "2022-07-04T00:00:00.000Z")
          .add(
              "ISOToDay(iso: chararray): chararray",
              "The start of the day.",
              "ISOToDay('2022-07-08T09:10Z')",
              "2022-07-08T00:00:00.000Z")
          .add(
              "ISOToHour(iso: chararray): chararray",
              "The start of the hour.",
              "ISOToHour('2022-07-08T09:10Z')",
              "2022-07-08T09:00:00.000Z")
          .add(
              "ISOToMinute(iso: chararray): chararray",
              "The start of the minute.",
              "ISOToMinute('2022-07-08T09:10:11Z')",
              "2022-07-08T09:10:00.000Z")
          .add(
              "ISOToSecond(iso: chararray): chararray",
              "The start of the second.",
              "ISOToSecond('2022-07-08T09:10:11.5Z')",
              "2022-07-08T09:10:11.000Z")
          .then(Family.PIGGYBANK + "datetime.diff.", IsoDates.class)
          .add(
              "ISOYearsBetween(later: chararray, earlier: chararray): long",
              "Whole years.",
              "ISOYearsBetween('2022-07', '2020-08')",
              "1")
          .add(
              "ISOMonthsBetween(later: chararray, earlier: chararray): long",
              "Whole months.",
              "ISOMonthsBetween('2022-07', '2020-08')",
              "23")
          .add(
              "ISODaysBetween(later: chararray, earlier: chararray): long",
              "Whole days.",
              "ISODaysBetween('2022-07', '2022-06')",
              "30")
          .add(
              "ISOHoursBetween(later: chararray, earlier: chararray): long",
              "Whole hours.",
              "ISOHoursBetween('2022-07-02', '2022-07-01')",
              "24")
          .add(
              "ISOMinutesBetween(later: chararray, earlier: chararray): long",
              "Whole minutes.",
              "ISOMinutesBetween('2022-07-02', '2022-07-01')",
              "1440")
          .add(
              "ISOSecondsBetween(later: chararray, earlier: chararray): long",
              "Whole seconds.",
              "ISOSecondsBetween('2022-07-02', '2022-07-01')",
              "86400")
          .then(Family.PIGGYBANK + "datetime.", IsoDates.class)
          .add(
              "DiffDate(later: chararray, earlier: chararray): int",
              "Whole days between two dates written as yyyyMMdd.",
              "DiffDate('20220708', '20220701')",
              "7");

  private IsoDates() {}

  static String customFormatToIso(String text, String pattern) {
    var format = Joda.pattern(pattern).withOffsetParsed();
    try {
      return format.parseDateTime(text).toString();
    } catch (IllegalArgumentException misfit) {
      throw new NoResult("text that does not fit the pattern");
    }
  }

  static long isoToUnix(String iso) {
    return new DateTime(iso).getMillis();
  }

  static String unixToIso(long millis) {
    return new DateTime(millis).toString();
  }

  static String isoToYear(String iso) {
    return inOwnZone(iso).year().roundFloorCopy().toString();
  }

  static String isoToMonth(String iso) {
    return inOwnZone(iso).monthOfYear().roundFloorCopy().toString();
  }

  static String isoToWeek(String iso) {
    return inOwnZone(iso).weekOfWeekyear().roundFloorCopy().toString();
  }

  static String isoToDay(String iso) {
    return inOwnZone(iso).dayOfMonth().roundFloorCopy().toString();
  }

  static String isoToHour(String iso) {
    return inOwnZone(iso).hourOfDay().roundFloorCopy().toString();
  }

  static String isoToMinute(String iso) {
    return inOwnZone(iso).minuteOfHour().roundFloorCopy().toString();
  }

  static String isoToSecond(String iso) {
    return inOwnZone(iso).secondOfMinute().roundFloorCopy().toString();
  }

  static long isoYearsBetween(String later, String earlier) {
    return Years.yearsBetween(new DateTime(earlier), new DateTime(later)).getYears();
  }

  static long isoMonthsBetween(String later, String earlier) {
    return Months.monthsBetween(new DateTime(earlier), new DateTime(later)).getMonths();
  }

  static long isoDaysBetween(String later, String earlier) {
    return Days.daysBetween(new DateTime(earlier), new DateTime(later)).getDays();
  }

  static long isoHoursBetween(String later, String earlier) {
    return Hours.hoursBetween(new DateTime(earlier), new DateTime(later)).getHours();
  }

  static long isoMinutesBetween(String later, String earlier) {
    return Minutes.minutesBetween(new DateTime(earlier), new DateTime(later)).getMinutes();
  }

  static long isoSecondsBetween(String later, String earlier) {
    return Seconds.secondsBetween(new DateTime(earlier), new DateTime(later)).getSeconds();
  }

  static int diffDate(String later, String earlier) {
    var format = Web.format("yyyyMMdd", ZoneId.systemDefault().getId());
    return (int)
        ChronoUnit.DAYS.between(
            Web.parse(format, earlier).toInstant(), Web.parse(format, later).toInstant());
  }

  private static DateTime inOwnZone(String iso) {
    return ISODateTimeFormat.dateTimeParser().withOffsetParsed().parseDateTime(iso);
  }
}

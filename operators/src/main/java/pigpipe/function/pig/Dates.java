package pigpipe.function.pig;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import org.joda.time.DateTimeZone;
import org.joda.time.Months;
import org.joda.time.Period;
import org.joda.time.Years;
import org.joda.time.format.ISODateTimeFormat;
import org.jspecify.annotations.Nullable;
import pigpipe.data.BytesVector;
import pigpipe.data.LongVector;
import pigpipe.data.TextBuilder;
import pigpipe.data.Tuple;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.expr.Expr;
import pigpipe.function.Family;
import pigpipe.function.Invocation;
import pigpipe.function.Joda;
import pigpipe.function.Kernels;
import pigpipe.text.DateTimes;
import pigpipe.type.Kind;
import pigpipe.type.Type;

/** Functions of datetimes. A datetime's fields are read in its own time zone. */
public final class Dates {
  public static final Family FAMILY =
      new Family("Dates and times", Family.PIG, Dates.class)
          .add(
              "ToDate(iso: chararray): datetime; ToDate(millis: long): datetime; ToDate(text: chararray, pattern: chararray, [zone: chararray]): datetime",
              "Reads ISO 8601 text, milliseconds since 1970, or text in a Joda-Time pattern. Text that does not fit fails the run.",
              "ToDate('8/7/2022', 'd/M/yyyy', '+02:00')",
              "2022-07-08T00:00:00.000+02:00")
          .add(
              "ToString(moment: datetime, [pattern: chararray]): chararray",
              "Writes a datetime in ISO 8601 or in a Joda-Time pattern.",
              "ToString(ToDate('2022-07-08'), 'EEE d MMM')",
              "Fri 8 Jul")
          .add(
              "ToUnixTime(moment: datetime): long",
              "Whole seconds since 1970.",
              "ToUnixTime(ToDate(1500L))",
              "1")
          .add(
              "ToMilliSeconds(moment: datetime): long",
              "Milliseconds since 1970.",
              "ToMilliSeconds(ToDate(1500L))",
              "1500")
          .add(
              "GetYear(moment: datetime): int",
              "The year.",
              "GetYear(ToDate('2022-07-08'))",
              "2022")
          .add(
              "GetMonth(moment: datetime): int",
              "The month, from 1 to 12.",
              "GetMonth(ToDate('2022-07-08'))",
              "7")
          .add(
              "GetDay(moment: datetime): int",
              "The day of the month.",
              "GetDay(ToDate('2022-07-08'))",
              "8")
          .add(
              "GetHour(moment: datetime): int",
              "The hour, from 0 to 23.",
              "GetHour(ToDate('2022-07-08T21:10'))",
              "21")
          .add(
              "GetMinute(moment: datetime): int",
              "The minute of the hour.",
              "GetMinute(ToDate('2022-07-08T21:10'))",
              "10")
          .add(
              "GetSecond(moment: datetime): int",
              "The second of the minute.",
              "GetSecond(ToDate(1500L))",
              "1")
          .add(
              "GetMilliSecond(moment: datetime): int",
              "The millisecond of the second.",
              "GetMilliSecond(ToDate(1500L))",
              "500")
          .add(
              "GetWeek(moment: datetime): int",
              "The ISO week.",
              "GetWeek(ToDate('2021-01-03'))",
              "53")
          .add(
              "GetWeekYear(moment: datetime): int",
              "The year that the ISO week belongs to.",
              "GetWeekYear(ToDate('2021-01-03'))",
              "2020")
          .add(
              "AddDuration(moment: datetime, duration: chararray): datetime",
              "Adds an ISO 8601 duration by the calendar.",
              "AddDuration(ToDate('2022-01-31T00:00Z'), 'P1M')",
              "2022-02-28T00:00:00.000Z")
          .add(
              "SubtractDuration(moment: datetime, duration: chararray): datetime",
              "Subtracts an ISO 8601 duration by the calendar.",
              "SubtractDuration(ToDate('2022-01-31T00:00Z'), 'PT1H')",
              "2022-01-30T23:00:00.000Z")
          .add(
              "YearsBetween(later: datetime, earlier: datetime): long",
              "Whole calendar years.",
              "YearsBetween(ToDate('2022-07'), ToDate('2020-08'))",
              "1")
          .add(
              "MonthsBetween(later: datetime, earlier: datetime): long",
              "Whole calendar months.",
              "MonthsBetween(ToDate('2022-07'), ToDate('2020-08'))",
              "23")
          .add(
              "WeeksBetween(later: datetime, earlier: datetime): long",
              "Whole periods of 168 hours.",
              "WeeksBetween(ToDate('2022-07'), ToDate('2022-06'))",
              "4")
          .add(
              "DaysBetween(later: datetime, earlier: datetime): long",
              "Whole periods of 24 hours.",
              "DaysBetween(ToDate('2022-07'), ToDate('2022-06'))",
              "30")
          .add(
              "HoursBetween(later: datetime, earlier: datetime): long",
              "Whole hours.",
              "HoursBetween(ToDate(7500000L), ToDate(0L))",
              "2")
          .add(
              "MinutesBetween(later: datetime, earlier: datetime): long",
              "Whole minutes.",
              "MinutesBetween(ToDate(90000L), ToDate(0L))",
              "1")
          .add(
              "SecondsBetween(later: datetime, earlier: datetime): long",
              "Whole seconds.",
              "SecondsBetween(ToDate(0L), ToDate(1500L))",
              "-1")
          .add(
              "MilliSecondsBetween(later: datetime, earlier: datetime): long",
              "Milliseconds.",
              "MilliSecondsBetween(ToDate(1500L), ToDate(0L))",
              "1500");

  private static final int DATE_LENGTH = "2000-01-01".length();

  private Dates() {}

  static Expr toDate(Invocation call) {
    if (call.type(0).is(Kind.LONG)) {
      return call.strictByRow(Type.DATETIME, arguments -> ofMillis((Long) arguments[0]));
    }
    NumericPattern numeric =
        (call.size() == 2 && call.constant(1) instanceof String pattern)
            ? NumericPattern.of(pattern)
            : null;
    boolean iso = call.size() == 1;
    return call.strict(
        Type.DATETIME,
        (arguments, context) -> {
          var text = (BytesVector) arguments.column(0);
          ZoneId zone = ZoneId.systemDefault().normalized();
          return Vectors.compute(
              Type.DATETIME,
              text.size(),
              row -> {
                int from = text.starts()[row];
                int to = text.ends()[row];
                ZonedDateTime quick =
                    iso
                        ? DateTimes.parsePlain(text.data(), from, to, zone)
                        : numeric == null ? null : numeric.read(text.data(), from, to, zone);
                try {
                  return quick != null ? quick : parse(arguments.row(row));
                } catch (IllegalArgumentException misfit) {
                  throw Kernels.failure(
                      call.name(), String.valueOf(misfit.getMessage()), arguments, row, context);
                }
              });
        });
  }

  static ZonedDateTime ofMillis(long millis) {
    return Instant.ofEpochMilli(millis).atZone(ZoneId.systemDefault());
  }

  static Expr toString(Invocation call) {
    NumericPattern numeric =
        call.constant(1) instanceof String pattern ? NumericPattern.of(pattern) : null;
    if (numeric == null) {
      return call.strictByRow(
          Type.CHARARRAY,
          arguments ->
              print(
                  (ZonedDateTime) arguments[0],
                  arguments.length == 1 ? null : (String) arguments[1]));
    }
    return call.strict(
        Type.CHARARRAY,
        (arguments, context) -> {
          var out = new TextBuilder(arguments.size());
          for (int row = 0; row < arguments.size(); row++) {
            var moment = (ZonedDateTime) requireNonNull(arguments.column(0).get(row));
            if (numeric.write(moment, out.bytes())) {
              out.end();
            } else {
              out.add(print(moment, (String) call.constant(1)));
            }
          }
          return out.build(Type.CHARARRAY);
        });
  }

  static long toUnixTime(ZonedDateTime moment) {
    return toMilliSeconds(moment) / 1000;
  }

  static long toMilliSeconds(ZonedDateTime moment) {
    return moment.toInstant().toEpochMilli();
  }

  static Vector getYear(Vector moments) {
    return field(moments, ChronoField.YEAR);
  }

  static Vector getMonth(Vector moments) {
    return field(moments, ChronoField.MONTH_OF_YEAR);
  }

  static Vector getDay(Vector moments) {
    return field(moments, ChronoField.DAY_OF_MONTH);
  }

  static Vector getHour(Vector moments) {
    return field(moments, ChronoField.HOUR_OF_DAY);
  }

  static Vector getMinute(Vector moments) {
    return field(moments, ChronoField.MINUTE_OF_HOUR);
  }

  static Vector getSecond(Vector moments) {
    return field(moments, ChronoField.SECOND_OF_MINUTE);
  }

  static Vector getMilliSecond(Vector moments) {
    return field(moments, ChronoField.MILLI_OF_SECOND);
  }

  static Vector getWeek(Vector moments) {
    return field(moments, IsoFields.WEEK_OF_WEEK_BASED_YEAR);
  }

  static Vector getWeekYear(Vector moments) {
    return field(moments, IsoFields.WEEK_BASED_YEAR);
  }

  static ZonedDateTime addDuration(ZonedDateTime moment, String duration) {
    return Joda.toValue(Joda.of(moment).plus(new Period(duration)));
  }

  static ZonedDateTime subtractDuration(ZonedDateTime moment, String duration) {
    return Joda.toValue(Joda.of(moment).minus(new Period(duration)));
  }

  static long yearsBetween(ZonedDateTime later, ZonedDateTime earlier) {
    return Years.yearsBetween(Joda.of(earlier), Joda.of(later)).getYears();
  }

  static long monthsBetween(ZonedDateTime later, ZonedDateTime earlier) {
    return Months.monthsBetween(Joda.of(earlier), Joda.of(later)).getMonths();
  }

  static long weeksBetween(ZonedDateTime later, ZonedDateTime earlier) {
    return daysBetween(later, earlier) / 7;
  }

  static long daysBetween(ZonedDateTime later, ZonedDateTime earlier) {
    return hoursBetween(later, earlier) / 24;
  }

  static long hoursBetween(ZonedDateTime later, ZonedDateTime earlier) {
    return minutesBetween(later, earlier) / 60;
  }

  static long minutesBetween(ZonedDateTime later, ZonedDateTime earlier) {
    return secondsBetween(later, earlier) / 60;
  }

  static long secondsBetween(ZonedDateTime later, ZonedDateTime earlier) {
    return milliSecondsBetween(later, earlier) / 1000;
  }

  static long milliSecondsBetween(ZonedDateTime later, ZonedDateTime earlier) {
    return toMilliSeconds(later) - toMilliSeconds(earlier);
  }

  /** The arguments are the text, and perhaps a pattern and a zone. */
  private static ZonedDateTime parse(Tuple arguments) {
    var text = (String) requireNonNull(arguments.get(0));
    if (!(arguments.get(1) instanceof String pattern)) {
      boolean spaced = text.startsWith(" ", DATE_LENGTH);
      String iso =
          spaced ? text.substring(0, DATE_LENGTH) + 'T' + text.substring(DATE_LENGTH + 1) : text;
      return Joda.toValue(
          ISODateTimeFormat.dateOptionalTimeParser().withOffsetParsed().parseDateTime(iso));
    }
    DateTimeZone zone = arguments.get(2) instanceof String name ? DateTimeZone.forID(name) : null;
    return Joda.toValue(Joda.pattern(pattern).withZone(zone).parseDateTime(text));
  }

  private static String print(ZonedDateTime moment, @Nullable String pattern) {
    return pattern == null ? DateTimes.print(moment) : Joda.pattern(pattern).print(Joda.of(moment));
  }

  private static Vector field(Vector moments, java.time.temporal.TemporalField field) {
    long[] values = new long[moments.size()];
    for (int row = 0; row < values.length; row++) {
      values[row] = ((ZonedDateTime) requireNonNull(moments.get(row))).getLong(field);
    }
    return new LongVector(Type.INT, values, null);
  }
}

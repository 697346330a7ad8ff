package pigpipe.function.hive;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.TemporalQueries;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.Vectors;
import pigpipe.expr.Call;
import pigpipe.expr.Expr;
import pigpipe.function.Family;
import pigpipe.function.Functions;
import pigpipe.function.Invocation;
import pigpipe.hive.Conversions;
import pigpipe.hive.Times;
import pigpipe.type.Type;

/** Hive's functions of dates and timestamps, which are text such as 2024-01-31 08:05:09. */
public final class HiveDates {
  public static final Family FAMILY =
      new Family("Hive: dates", "", HiveDates.class)
          .add("hive.year(day: date): int", "The year.", "hive.year('2024-03-05')", "2024")
          .add(
              "hive.quarter(day: date): int",
              "The quarter, from 1.",
              "hive.quarter('2024-03-05')",
              "1")
          .add("hive.month(day: date): int", "The month, from 1.", "hive.month('2024-03-05')", "3")
          .add("hive.day(day: date): int", "The day of the month.", "hive.day('2024-03-05')", "5")
          .add(
              "hive.dayofweek(day: date): int",
              "The day of the week; Sunday is 1.",
              "hive.dayofweek('2024-03-05')",
              "3")
          .add(
              "hive.weekofyear(day: date): int",
              "The ISO week.",
              "hive.weekofyear('2021-01-03')",
              "53")
          .add(
              "hive.hour(time: string): int",
              "The hour of a timestamp or time of day.",
              "hive.hour('08:05:09')",
              "8")
          .add("hive.minute(time: string): int", "The minute.", "hive.minute('08:05:09')", "5")
          .add("hive.second(time: string): int", "The second.", "hive.second('08:05:09')", "9")
          .add(
              "hive.date_add(day: date, days: int): date",
              "A later day.",
              "hive.date_add('2024-02-28', 2)",
              "2024-03-01")
          .add(
              "hive.date_sub(day: date, days: int): date",
              "An earlier day.",
              "hive.date_sub('2024-03-01', 1)",
              "2024-02-29")
          .add(
              "hive.datediff(end: date, start: date): int",
              "The days between.",
              "hive.datediff('2024-03-01', '2024-02-01')",
              "29")
          .add(
              "hive.add_months(time: timestamp, months: int, [pattern: string]): string",
              "A day some months on; a month's last day stays one.",
              "hive.add_months('2023-02-28', 1)",
              "2023-03-31")
          .add(
              "hive.months_between(end: timestamp, start: timestamp): double",
              "The months between, counting 31 days for a part of one.",
              "hive.months_between('2024-03-05', '2024-01-05')",
              "2.0")
          .add(
              "hive.last_day(day: date): string",
              "The month's last day.",
              "hive.last_day('2024-02-05')",
              "2024-02-29")
          .add(
              "hive.next_day(day: date, weekday: string): string",
              "The next such day of the week.",
              "hive.next_day('2024-01-31', 'MO')",
              "2024-02-05")
          .add(
              "hive.trunc(day: date, unit: string): string",
              "The first day of the MONTH, QUARTER or YEAR.",
              "hive.trunc('2024-05-17', 'Q')",
              "2024-04-01")
          .add(
              "hive.floor_time(time: timestamp, unit: string): timestamp",
              "FLOOR(time TO unit).",
              "hive.floor_time('2024-05-17 08:05:09', 'hour')",
              "2024-05-17 08:00:00")
          .add(
              "hive.date_format(time: timestamp, pattern: string): string",
              "Formats by a pattern of java.time.",
              "hive.date_format('2024-03-05', 'dd/MM')",
              "05/03")
          .add(
              "hive.from_unixtime(seconds: bigint, [pattern: string]): string",
              "Seconds since 1970 as local time.",
              "hive.from_unixtime(1000000, 'yyyy')",
              "1970")
          .add(
              "hive.unix_timestamp(text: string, [pattern: string]): bigint",
              "Local time as seconds since 1970; null if it does not fit the pattern.",
              "hive.unix_timestamp('1970-01-02 +0000', 'yyyy-MM-dd Z')",
              "86400")
          .add(
              "hive.from_utc_timestamp(time: timestamp, zone: string): timestamp",
              "A time in UTC as a zone's clocks show it.",
              "hive.from_utc_timestamp('2024-01-01', 'Asia/Tokyo')",
              "2024-01-01 09:00:00")
          .add(
              "hive.to_utc_timestamp(time: timestamp, zone: string): timestamp",
              "The reverse.",
              "hive.to_utc_timestamp('2024-01-01', 'PST')",
              "2024-01-01 08:00:00")
          .add(
              "hive.plus_months(time: timestamp, months: int): timestamp",
              "Adds an interval of months.",
              "hive.plus_months('2024-01-31', 1)",
              "2024-02-29 00:00:00")
          .add(
              "hive.plus_seconds(time: timestamp, seconds: decimal): timestamp",
              "Adds an interval of days and time.",
              "hive.plus_seconds('2024-01-31', 1.5BD)",
              "2024-01-31 00:00:01.5")
          .add(
              "hive.seconds_between(end: timestamp, start: timestamp): decimal",
              "The interval between.",
              "hive.seconds_between('2024-01-02', '2024-01-01')",
              "86400.000000000")
          .add(
              "hive.now(): timestamp",
              "When the run started: current_timestamp.",
              "hive.now()",
              null);
  private static final String USUAL = "yyyy-MM-dd HH:mm:ss";
  private static final int MOST_PATTERNS = 256;
  private static final Map<String, DateTimeFormatter> FORMATTERS = new ConcurrentHashMap<>();

  private HiveDates() {}

  static int year(String day) {
    return Times.of(day).getYear();
  }

  static int quarter(String day) {
    return (month(day) + 2) / 3;
  }

  static int month(String day) {
    return Times.of(day).getMonthValue();
  }

  static int day(String day) {
    return Times.of(day).getDayOfMonth();
  }

  static int dayOfWeek(String day) {
    return Times.of(day).getDayOfWeek().getValue() % 7 + 1;
  }

  static int weekOfYear(String day) {
    return Times.of(day).get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
  }

  static @Nullable Integer hour(String time) {
    return clock(time, ChronoField.HOUR_OF_DAY);
  }

  static @Nullable Integer minute(String time) {
    return clock(time, ChronoField.MINUTE_OF_HOUR);
  }

  static @Nullable Integer second(String time) {
    return clock(time, ChronoField.SECOND_OF_MINUTE);
  }

  static @Nullable String dateAdd(String day, int days) {
    return Times.print(date(day).plusDays(days));
  }

  static @Nullable String dateSub(String day, int days) {
    return Times.print(date(day).minusDays(days));
  }

  static int dateDiff(String end, String start) {
    return (int) ChronoUnit.DAYS.between(date(start), date(end));
  }

  static String addMonths(String time, int months) {
    return addMonths(time, months, "yyyy-MM-dd");
  }

  static String addMonths(String time, int months, String pattern) {
    LocalDateTime later = Times.of(time).plusMonths(months);
    return format(
        endsMonth(time) ? later.with(TemporalAdjusters.lastDayOfMonth()) : later, pattern);
  }

  static double monthsBetween(String end, String start) {
    int months = 12 * (year(end) - year(start)) + month(end) - month(start);
    if (day(end) == day(start) || (endsMonth(end) && endsMonth(start))) {
      return months;
    }
    double days =
        day(end)
            - day(start)
            + (Times.of(end).get(ChronoField.SECOND_OF_DAY)
                    - Times.of(start).get(ChronoField.SECOND_OF_DAY))
                / 86_400.0;
    return (Double) HiveNumbers.round(months + days / 31, 8);
  }

  static @Nullable String lastDay(String day) {
    return Times.print(date(day).with(TemporalAdjusters.lastDayOfMonth()));
  }

  static @Nullable String nextDay(String day, String weekday) {
    String wanted = weekday.toUpperCase(Locale.ROOT);
    for (DayOfWeek each : DayOfWeek.values()) {
      if (each.name().equals(wanted)
          || ((wanted.length() == 2 || wanted.length() == 3) && each.name().startsWith(wanted))) {
        return Times.print(date(day).with(TemporalAdjusters.next(each)));
      }
    }
    return null;
  }

  static @Nullable String trunc(String day, String unit) {
    return switch (unit) {
      case "MONTH", "MON", "MM" -> Times.print(startOf(day, "month").toLocalDate());
      case "QUARTER", "Q" -> Times.print(startOf(day, "quarter").toLocalDate());
      case "YEAR", "YYYY", "YY" -> Times.print(startOf(day, "year").toLocalDate());
      default -> null;
    };
  }

  static @Nullable String floorTime(String time, String unit) {
    return Times.print(startOf(time, unit));
  }

  static String dateFormat(String time, String pattern) {
    return format(Times.of(time), pattern);
  }

  static String fromUnixTime(long seconds) {
    return fromUnixTime(seconds, USUAL);
  }

  static String fromUnixTime(long seconds, String pattern) {
    return formatter(pattern).format(Instant.ofEpochSecond(seconds).atZone(ZoneId.systemDefault()));
  }

  static @Nullable Long unixTimestamp(String text) {
    return unixTimestamp(text, USUAL);
  }

  static @Nullable Long unixTimestamp(String text, String pattern) {
    try {
      TemporalAccessor parsed = formatter(pattern).parse(text);
      LocalDateTime moment =
          LocalDate.from(parsed)
              .atTime(
                  requireNonNullElse(
                      parsed.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT));
      return moment
          .atZone(requireNonNullElse(parsed.query(TemporalQueries.zone()), ZoneId.systemDefault()))
          .toEpochSecond();
    } catch (DateTimeException misfit) {
      return null;
    }
  }

  static @Nullable String fromUtcTimestamp(String time, String zone) {
    return move(time, ZoneOffset.UTC, zone(zone));
  }

  static @Nullable String toUtcTimestamp(String time, String zone) {
    return move(time, zone(zone), ZoneOffset.UTC);
  }

  static @Nullable String plusMonths(String time, int months) {
    return Times.print(Times.of(time).plusMonths(months));
  }

  static @Nullable String plusSeconds(String time, BigDecimal seconds) {
    return Times.print(Conversions.plusSeconds(Times.of(time), seconds));
  }

  static BigDecimal secondsBetween(String end, String start) {
    return Conversions.epochSeconds(end).subtract(Conversions.epochSeconds(start));
  }

  static Expr now(Invocation call) {
    Expr start =
        Functions.bind(new Invocation("CurrentTime", List.of(), List.of(), call.row(), false));
    return new Call(
        call.name(),
        List.of(),
        Type.CHARARRAY,
        (arguments, context) -> {
          var moment =
              (ZonedDateTime)
                  requireNonNull(start.evaluate(Batch.of(1, List.of()), context).get(0));
          return Vectors.repeat(
              Type.CHARARRAY, Times.print(moment.toLocalDateTime()), arguments.size());
        },
        false);
  }

  private static LocalDateTime startOf(String time, String unit) {
    LocalDateTime moment = Times.of(time);
    LocalDateTime day = moment.truncatedTo(ChronoUnit.DAYS);
    return switch (unit) {
      case "year" -> day.withDayOfYear(1);
      case "quarter" -> day.with(IsoFields.DAY_OF_QUARTER, 1);
      case "month" -> day.withDayOfMonth(1);
      case "week" -> day.with(DayOfWeek.MONDAY);
      default -> moment.truncatedTo(ChronoUnit.valueOf(unit.toUpperCase(Locale.ROOT) + "S"));
    };
  }

  private static @Nullable Integer clock(String text, ChronoField field) {
    LocalDateTime moment =
        Times.date(text) != null ? Times.of(text) : Times.timestamp("1970-01-01 " + text, true);
    return moment == null ? null : moment.get(field);
  }

  private static LocalDate date(String day) {
    return Times.of(day).toLocalDate();
  }

  private static boolean endsMonth(String day) {
    return day(day) == date(day).lengthOfMonth();
  }

  private static String format(LocalDateTime moment, String pattern) {
    return formatter(pattern).format(moment.atZone(ZoneId.systemDefault()));
  }

  private static @Nullable String move(String time, ZoneId from, ZoneId to) {
    return Times.print(Times.of(time).atZone(from).withZoneSameInstant(to).toLocalDateTime());
  }

  /** As in Hive, a zone that is not known is UTC. */
  private static ZoneId zone(String name) {
    return java.util.TimeZone.getTimeZone(name).toZoneId();
  }

  private static DateTimeFormatter formatter(String pattern) {
    if (FORMATTERS.size() > MOST_PATTERNS) {
      FORMATTERS.clear();
    }
    return FORMATTERS.computeIfAbsent(
        pattern,
        text ->
            new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(text)
                .toFormatter(Locale.US));
  }
}

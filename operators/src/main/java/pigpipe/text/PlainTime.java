package pigpipe.text;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import org.jspecify.annotations.Nullable;

/**
 * Reads a datetime written the usual way, without the cost of a formatter: {@code 2024-03-14}, then
 * perhaps {@code T09:30}, {@code :15}, {@code .250}, and {@code Z} or {@code +01:00}.
 */
final class PlainTime {
  private static final int NANOS_PER_MILLI = 1_000_000;

  private final byte[] data;
  private final int end;
  private int at;
  private boolean failed;

  PlainTime(byte[] data, int from, int to) {
    this.data = data;
    this.at = from;
    this.end = to;
  }

  /** Null if the text has any other shape, or names no real moment. */
  @Nullable ZonedDateTime read(ZoneId usualZone) {
    int year = digits(4);
    int month = after('-', 2);
    int day = after('-', 2);
    boolean hasTime = take('T') || take(' ');
    int hour = hasTime ? digits(2) : 0;
    int minute = hasTime ? after(':', 2) : 0;
    boolean hasSeconds = hasTime && take(':');
    int second = hasSeconds ? digits(2) : 0;
    int milli = hasSeconds && take('.') ? digits(3) : 0;
    try {
      ZoneId zone = hasTime && at < end ? offset() : usualZone;
      return failed || at < end
          ? null
          : ZonedDateTime.of(year, month, day, hour, minute, second, milli * NANOS_PER_MILLI, zone);
    } catch (DateTimeException outOfRange) {
      return null;
    }
  }

  private ZoneOffset offset() {
    if (take('Z')) {
      return ZoneOffset.UTC;
    }
    int sign = take('-') ? -1 : 1;
    int hours = sign < 0 ? digits(2) : after('+', 2);
    return ZoneOffset.ofHoursMinutes(sign * hours, sign * after(':', 2));
  }

  private int after(char mark, int count) {
    failed |= !take(mark);
    return digits(count);
  }

  private boolean take(char mark) {
    boolean found = at < end && data[at] == mark;
    at += found ? 1 : 0;
    return found;
  }

  private int digits(int count) {
    int value = 0;
    failed |= at + count > end;
    for (int i = 0; i < count && !failed; i++) {
      int digit = data[at++] - '0';
      failed = digit < 0 || digit > 9;
      value = 10 * value + digit;
    }
    return value;
  }
}

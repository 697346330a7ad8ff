package pigpipe.function.pig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.ByteBuilder;

/**
 * A date pattern of fixed width, such as "yyyy-MM-dd HH:mm", which is read and written directly on
 * bytes. Whatever does not fit it exactly is left to Joda-Time.
 */
final class NumericPattern {
  private static final List<String> FIELDS = List.of("yyyy", "MM", "dd", "HH", "mm", "ss", "SSS");
  private static final int[] DEFAULTS = {1970, 1, 1, 0, 0, 0, 0};
  private static final int NANOS_PER_MILLI = 1_000_000;

  /** The text, with a zero for each digit. */
  private final byte[] template;

  /** Where each field starts; -1 if the pattern lacks it. */
  private final int[] offsets;

  private NumericPattern(byte[] template, int[] offsets) {
    this.template = template;
    this.offsets = offsets;
  }

  /** Null unless the pattern has a year, further numbers of their usual widths, and punctuation. */
  static @Nullable NumericPattern of(String pattern) {
    String rest = pattern.replace("'T'", "\0").replace("YYYY", "yyyy");
    int[] offsets = new int[FIELDS.size()];
    for (int field = 0; field < offsets.length; field++) {
      String letters = FIELDS.get(field);
      int at = rest.indexOf(letters);
      offsets[field] = at;
      rest =
          at < 0
              ? rest
              : rest.substring(0, at)
                  + "\1".repeat(letters.length())
                  + rest.substring(at + letters.length());
    }
    for (int i = 0; i < rest.length(); i++) {
      if ("\0\1 -/.:,_".indexOf(rest.charAt(i)) < 0) {
        return null;
      }
    }
    return offsets[0] < 0
        ? null
        : new NumericPattern(rest.replace('\0', 'T').replace('\1', '0').getBytes(UTF_8), offsets);
  }

  /** Null if the text differs in form, or names no time in the zone. */
  @Nullable ZonedDateTime read(byte[] data, int from, int to, ZoneId zone) {
    if (to - from != template.length) {
      return null;
    }
    for (int i = 0; i < template.length; i++) {
      int difference = data[from + i] - template[i];
      if (difference < 0 || difference > (template[i] == '0' ? 9 : 0)) {
        return null;
      }
    }
    try {
      var local =
          LocalDateTime.of(
              field(data, from, 0),
              field(data, from, 1),
              field(data, from, 2),
              field(data, from, 3),
              field(data, from, 4),
              field(data, from, 5),
              field(data, from, 6) * NANOS_PER_MILLI);
      ZonedDateTime moment = local.atZone(zone);
      return moment.toLocalDateTime().equals(local) ? moment : null;
    } catch (DateTimeException outOfRange) {
      return null;
    }
  }

  /** False, with nothing written, for a year that does not have four digits. */
  boolean write(ZonedDateTime moment, ByteBuilder out) {
    if (moment.getYear() < 1 || moment.getYear() > 9999) {
      return false;
    }
    int[] values = {
      moment.getYear(),
      moment.getMonthValue(),
      moment.getDayOfMonth(),
      moment.getHour(),
      moment.getMinute(),
      moment.getSecond(),
      moment.getNano() / NANOS_PER_MILLI
    };
    int start = out.length();
    byte[] data = out.add(template).data();
    for (int field = 0; field < values.length; field++) {
      int at = start + offsets[field] + FIELDS.get(field).length();
      for (int left = offsets[field] < 0 ? 0 : values[field]; left > 0; left /= 10) {
        data[--at] = (byte) ('0' + left % 10);
      }
    }
    return true;
  }

  private int field(byte[] data, int from, int field) {
    if (offsets[field] < 0) {
      return DEFAULTS[field];
    }
    int value = 0;
    for (int i = 0; i < FIELDS.get(field).length(); i++) {
      value = 10 * value + data[from + offsets[field] + i] - '0';
    }
    return value;
  }
}

package pigpipe.hive;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Bytes;
import pigpipe.data.Tuple;
import pigpipe.expr.Casts;

/** Hive's CAST, on boxed values. What does not fit becomes null. */
public final class Conversions {
  private static final Set<String> FALSE_WORDS = Set.of("", "false", "off", "no", "0");

  private Conversions() {}

  public static @Nullable Object convert(@Nullable Object value, HiveType from, HiveType to) {
    if (value == null || from.equals(to)) {
      return value;
    }
    if (value instanceof Tuple struct) {
      return tuple(struct, from, to);
    }
    if (value instanceof Bag bag) {
      var tuples = new ArrayList<Tuple>();
      bag.forEach(member -> tuples.add(tuple(member, from, to)));
      return Bag.of(tuples);
    }
    if (value instanceof Boolean flag) {
      return to.base().isText()
          ? fromText(flag ? "TRUE" : "FALSE", to)
          : fromNumber(flag ? 1 : 0, to);
    }
    if (from.base().isTime() && to.base().isNumber()) {
      return fromNumber(epochSeconds((String) value), to);
    }
    if (value instanceof Number number && !to.base().isText()) {
      return fromNumber(number, to);
    }
    return fromText(value instanceof String text ? text : HiveText.plain(value, from), to);
  }

  public static @Nullable Object fromText(String text, HiveType to) {
    return switch (to.base()) {
      case STRING -> text;
      case VARCHAR -> cut(text, to.precision());
      case CHAR -> withoutPadding(cut(text, to.precision()));
      case BINARY -> Bytes.of(text);
      case BOOLEAN -> !FALSE_WORDS.contains(text.toLowerCase(Locale.ROOT));
      case TINYINT, SMALLINT, INT, BIGINT -> integer(text.trim(), to);
      case FLOAT, DOUBLE -> Casts.cast(text, to.engine());
      case DECIMAL -> decimal(text.trim(), to);
      case DATE -> {
        LocalDate date = Times.date(text);
        yield date == null ? null : Times.print(date);
      }
      case TIMESTAMP -> {
        LocalDateTime moment = Times.timestamp(text, false);
        yield moment == null ? null : Times.print(moment);
      }
      case INTERVAL_YEAR_MONTH -> Times.months(text);
      case INTERVAL_DAY_TIME -> Times.seconds(text);
      case VOID, ARRAY, MAP, STRUCT -> null;
    };
  }

  /** A field of a text table, for which the rules are stricter than those of CAST. */
  public static @Nullable Object fromField(String text, HiveType to) {
    if (to.is(Base.BOOLEAN)) {
      return (text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false"))
          ? Boolean.valueOf(text)
          : null;
    }
    if (to.is(Base.TIMESTAMP) && Times.timestamp(text, true) == null) {
      return null;
    }
    if (to.is(Base.BINARY)) {
      return binary(text);
    }
    return to.base().isInteger() ? integer(text, to) : fromText(text, to);
  }

  /** Rounds a decimal to a type's scale. */
  public static @Nullable BigDecimal fit(BigDecimal value, HiveType to) {
    // Both tests come first, as an exponent can ask for any number of digits.
    int wholeDigits = value.precision() - value.scale();
    if (value.signum() == 0 || wholeDigits < -HiveType.MAX_PRECISION - 1) {
      return BigDecimal.valueOf(0, to.scale());
    }
    if (wholeDigits > HiveType.MAX_PRECISION) {
      return null;
    }
    BigDecimal rounded = value.setScale(to.scale(), RoundingMode.HALF_UP);
    return rounded.precision() > to.precision() ? null : rounded;
  }

  /** Keeps as many of the low bits as an integer type has. */
  public static long wrap(long value, Base to) {
    return switch (to) {
      case TINYINT -> (byte) value;
      case SMALLINT -> (short) value;
      case INT -> (int) value;
      default -> value;
    };
  }

  private static @Nullable Object fromNumber(Number value, HiveType to) {
    boolean real = value instanceof Double || value instanceof Float;
    if (to.base().isInteger()) {
      if (value instanceof BigDecimal exact) {
        return integer(exact.toPlainString(), to);
      }
      return box(
          wrap(real && !to.is(Base.BIGINT) ? value.intValue() : value.longValue(), to.base()), to);
    }
    if (to.is(Base.BOOLEAN)) {
      return value.doubleValue() != 0;
    }
    if (to.is(Base.FLOAT) || to.is(Base.DOUBLE)) {
      return Casts.cast(value, to.engine());
    }
    if (real && !Double.isFinite(value.doubleValue())) {
      return null;
    }
    BigDecimal exact =
        value instanceof BigDecimal decimal ? decimal : new BigDecimal(value.toString());
    if (to.is(Base.TIMESTAMP)) {
      return Times.print(plusSeconds(LocalDate.EPOCH.atStartOfDay(), exact));
    }
    return to.is(Base.INTERVAL_DAY_TIME) ? exact.setScale(9, RoundingMode.DOWN) : fit(exact, to);
  }

  public static LocalDateTime plusSeconds(LocalDateTime moment, BigDecimal seconds) {
    return moment
        .plusSeconds(seconds.longValue())
        .plusNanos(seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue());
  }

  /** A date or timestamp, taken to be in UTC. */
  public static BigDecimal epochSeconds(String value) {
    Instant instant = Times.of(value).toInstant(ZoneOffset.UTC);
    return BigDecimal.valueOf(instant.getEpochSecond())
        .add(BigDecimal.valueOf(instant.getNano(), 9));
  }

  /** Digits, and perhaps a fraction, which is dropped. */
  private static @Nullable Object integer(String text, HiveType to) {
    int point = text.indexOf('.');
    for (int i = point + 1; point >= 0 && i < text.length(); i++) {
      if (text.charAt(i) < '0' || text.charAt(i) > '9') {
        return null;
      }
    }
    String whole = point < 0 ? text : text.substring(0, point);
    try {
      boolean noDigits = point >= 0 && (whole.isEmpty() || whole.equals("-") || whole.equals("+"));
      long value = noDigits ? 0 : Long.parseLong(whole);
      return wrap(value, to.base()) == value ? box(value, to) : null;
    } catch (NumberFormatException notANumber) {
      return null;
    }
  }

  private static Object box(long value, HiveType to) {
    return to.is(Base.BIGINT) ? (Object) value : (Object) (int) value;
  }

  private static @Nullable Object decimal(String text, HiveType to) {
    try {
      return fit(new BigDecimal(text), to);
    } catch (NumberFormatException notANumber) {
      return null;
    }
  }

  /** Hive writes bytes in Base64, and takes any other text as it is. */
  private static Bytes binary(String text) {
    try {
      return new Bytes(Base64.getDecoder().decode(text));
    } catch (IllegalArgumentException notBase64) {
      return Bytes.of(text);
    }
  }

  private static String cut(String text, int length) {
    return text.codePointCount(0, text.length()) <= length
        ? text
        : text.substring(0, text.offsetByCodePoints(0, length));
  }

  private static String withoutPadding(String text) {
    int end = text.length();
    while (end > 0 && text.charAt(end - 1) == ' ') {
      end--;
    }
    return text.substring(0, end);
  }

  private static Tuple tuple(Tuple tuple, HiveType from, HiveType to) {
    @Nullable Object[] fields = new Object[to.members().size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = convert(tuple.get(i), from.member(i), to.member(i));
    }
    return new Tuple(fields);
  }
}

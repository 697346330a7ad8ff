package pigpipe.hive;

import java.math.BigDecimal;
import java.util.Base64;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Bytes;
import pigpipe.data.Tuple;
import pigpipe.text.ValuePrinter;

/** Prints values as Hive does. */
public final class HiveText {
  /** Up to this scale, Java writes a decimal without an exponent. */
  private static final int PLAIN_SCALE = 6;

  private HiveText() {}

  /** Whether the engine prints values of this type just as Hive does. */
  public static boolean printsAsEngine(HiveType type) {
    Base base = type.base();
    return base == Base.DECIMAL
        ? type.scale() <= PLAIN_SCALE
        : !(base.isContainer() || base.isInterval() || base == Base.CHAR || base == Base.BINARY);
  }

  /** A value as a query's result shows it: containers look like JSON. */
  public static String plain(Object value, HiveType type) {
    return switch (type.base()) {
      case DECIMAL -> ((BigDecimal) value).toPlainString();
      case CHAR -> {
        var text = (String) value;
        yield text
            + " ".repeat(Math.max(0, type.precision() - text.codePointCount(0, text.length())));
      }
      case INTERVAL_YEAR_MONTH -> Times.printMonths((Integer) value);
      case INTERVAL_DAY_TIME -> Times.printSeconds((BigDecimal) value);
      case ARRAY, MAP, STRUCT -> nested(value, type, false);
      default -> ValuePrinter.print(value);
    };
  }

  /** A value as JSON, in which all keys are strings and bytes are in Base64. */
  public static String json(@Nullable Object value, HiveType type) {
    return nested(value, type, true);
  }

  private static String nested(@Nullable Object value, HiveType type, boolean strict) {
    if (value == null) {
      return "null";
    }
    if (value instanceof Tuple struct) {
      var text = new StringJoiner(",", "{", "}");
      for (int i = 0; i < type.members().size(); i++) {
        text.add(
            Json.quote(type.names().get(i)) + ":" + nested(struct.get(i), type.member(i), strict));
      }
      return text.toString();
    }
    if (value instanceof Bag bag) {
      var text =
          type.is(Base.MAP) ? new StringJoiner(",", "{", "}") : new StringJoiner(",", "[", "]");
      for (Tuple member : bag) {
        String first = nested(member.get(0), type.member(0), strict);
        text.add(
            !type.is(Base.MAP)
                ? first
                : (strict && !first.startsWith("\"") ? Json.quote(first) : first)
                    + ":"
                    + nested(member.get(1), type.member(1), strict));
      }
      return text.toString();
    }
    if (value instanceof Bytes bytes) {
      return strict
          ? Json.quote(Base64.getEncoder().encodeToString(bytes.data()))
          : bytes.toString();
    }
    if (type.is(Base.DECIMAL)) {
      return ((BigDecimal) value).stripTrailingZeros().toPlainString();
    }
    return value instanceof String || type.base().isInterval()
        ? Json.quote(plain(value, type))
        : plain(value, type);
  }
}

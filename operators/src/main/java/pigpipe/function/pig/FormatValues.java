package pigpipe.function.pig;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * By hand, gives each value of SPRINTF the kind of number that its place in the format asks for.
 */
final class FormatValues {
  private static final Pattern PLACE =
      Pattern.compile("%(?:(\\d{1,4})\\$)?[-#+ 0,(]*\\d*(?:\\.\\d+)?([a-zA-Z%])");

  private FormatValues() {}

  static void fit(String format, Object[] values) {
    Matcher place = PLACE.matcher(format);
    int next = 0;
    while (place.find()) {
      String conversion = place.group(2);
      if ("%n".contains(conversion)) {
        continue;
      }
      int index = place.group(1) == null ? next++ : Integer.parseInt(place.group(1)) - 1;
      if (index >= 0 && index < values.length && "deEfgG".contains(conversion)) {
        values[index] = number(values[index], conversion.equals("d"));
      }
    }
  }

  /** A value that is no such number stays as it is, for the formatter to refuse. */
  private static Object number(Object value, boolean whole) {
    try {
      var exact = new BigDecimal(value.toString().strip());
      return whole ? (Object) exact.longValueExact() : exact;
    } catch (NumberFormatException | ArithmeticException notOne) {
      return value;
    }
  }
}

package pigpipe.text;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import pigpipe.data.DecimalVector;
import pigpipe.data.Words;

/** Writes numbers as Java does, without making strings. Each method returns where it stopped. */
public final class NumberPrinter {
  /** Room for any long, double or short decimal. */
  public static final int MAX_LENGTH = 26;

  private static final long ZEROS = Words.ONES * '0';
  private static final long EIGHT_DIGITS = 100_000_000;

  private NumberPrinter() {}

  public static int print(long value, byte[] out, int at) {
    if (value < 0) {
      if (value == Long.MIN_VALUE) {
        return print(Long.toString(value), out, at);
      }
      out[at] = '-';
      return print(-value, out, at + 1);
    }
    if (value >= EIGHT_DIGITS) {
      int end = print(value / EIGHT_DIGITS, out, at);
      Words.set(out, end, digitsOf(value % EIGHT_DIGITS) + ZEROS);
      return end + 8;
    }
    return printShort(value, out, at);
  }

  /** The fewest digits that read back as this double. */
  public static int print(double value, byte[] out, int at) {
    double size = Math.abs(value);
    long scaled = (long) (size * EIGHT_DIGITS + 0.5);
    // Java prints this range without an exponent, and 15 digits name only one double.
    boolean plain = (size >= 1e-3 || size == 0) && size < 1e7;
    if (!plain || scaled / (double) EIGHT_DIGITS != size) {
      return print(NumberOutput.toString(value, true), out, at);
    }
    out[at] = '-';
    int sign = (int) (Double.doubleToRawLongBits(value) >>> 63);
    int point = printShort(scaled / EIGHT_DIGITS, out, at + sign);
    out[point] = '.';
    long fraction = digitsOf(scaled % EIGHT_DIGITS);
    Words.set(out, point + 1, fraction + ZEROS);
    return point + 9 - (Long.numberOfLeadingZeros(fraction | 1) >>> 3);
  }

  /** A decimal, as BigDecimal prints it. */
  static int print(long unscaled, int scale, byte[] out, int at) {
    if (scale == 0) {
      return print(unscaled, out, at);
    }
    if (scale > 6 || unscaled == Long.MIN_VALUE) {
      return print(BigDecimal.valueOf(unscaled, scale).toString(), out, at);
    }
    long one = DecimalVector.powerOfTen(scale);
    long size = Math.abs(unscaled);
    out[at] = '-';
    int point = print(size / one, out, unscaled < 0 ? at + 1 : at);
    out[point] = '.';
    Words.set(out, point + 1, (digitsOf(size % one) + ZEROS) >>> (64 - 8 * scale));
    return point + 1 + scale;
  }

  static int print(String ascii, byte[] out, int at) {
    for (int i = 0; i < ascii.length(); i++) {
      out[at + i] = (byte) ascii.charAt(i);
    }
    return at + ascii.length();
  }

  private static int printShort(long value, byte[] out, int at) {
    long digits = digitsOf(value);
    int leadingZeros = Long.numberOfTrailingZeros(digits | 1L << 56) >>> 3;
    Words.set(out, at, (digits + ZEROS) >>> (8 * leadingZeros));
    return at + 8 - leadingZeros;
  }

  /** Eight digits, one in each byte: halves are split by 10000, then 100, then 10, in parallel. */
  private static long digitsOf(long value) {
    long fours = value / 10000 | (value % 10000) << 32;
    long hundreds = (fours * 10486) >>> 20 & 0x0000007F0000007FL;
    long pairs = hundreds | (fours - 100 * hundreds) << 16;
    long tens = (pairs * 103) >>> 10 & 0x000F000F000F000FL;
    return tens | (pairs - 10 * tens) << 8;
  }
}

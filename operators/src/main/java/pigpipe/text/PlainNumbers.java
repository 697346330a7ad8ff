package pigpipe.text;

import static pigpipe.data.DecimalVector.MAX_DIGITS;

import pigpipe.data.BytesVector;
import pigpipe.data.DecimalVector;
import pigpipe.data.Words;

/**
 * Reads a column of numbers written the usual way: an optional minus, digits, and perhaps a point.
 * Every numeric type starts from this, and only what is left over is parsed value by value.
 */
public final class PlainNumbers {
  /** The scale of a field that is not a plain number. */
  static final int OTHER = -1;

  private static final long ZEROS = Words.ONES * '0';

  final long[] unscaled;
  final int[] scales;

  /** {@code mostlyWhole} only chooses the quicker loop. */
  public PlainNumbers(BytesVector text, boolean mostlyWhole) {
    unscaled = new long[text.size()];
    scales = new int[text.size()];
    if (mostlyWhole) {
      readWhole(text.data(), text.starts(), text.ends());
    } else {
      readAny(text.data(), text.starts(), text.ends());
    }
  }

  private void readWhole(byte[] data, int[] starts, int[] ends) {
    for (int row = 0; row < starts.length; row++) {
      int length = ends[row] - starts[row];
      unscaled[row] = digitsOf(Words.get(data, starts[row]), length);
      if (unscaled[row] < 0 || length == 0 || length > 8) {
        readLong(data, starts[row], ends[row], row);
      }
    }
  }

  private void readAny(byte[] data, int[] starts, int[] ends) {
    for (int row = 0; row < starts.length; row++) {
      int start = starts[row];
      int length = ends[row] - start;
      if (length > 8 || !readShort(Words.get(data, start), length, row)) {
        readLong(data, start, start + length, row);
      }
    }
  }

  /** Up to eight bytes, read without a branch that depends on them. */
  private boolean readShort(long word, int length, int row) {
    long points = Words.matches(word, Words.ONES * '.') & Words.firstMask(length);
    long before = ((points & -points) >>> 7) - 1;
    long closedUp = (word & before) | ((word >>> 8) & ~before);
    int digits = length - Long.bitCount(points & -points);
    long value = digitsOf(closedUp, digits);
    unscaled[row] = value;
    scales[row] = Math.max(0, digits - (Long.numberOfTrailingZeros(points) >>> 3));
    return digits > 0 && value >= 0;
  }

  private void readLong(byte[] data, int start, int end, int row) {
    scales[row] = OTHER;
    boolean negative = start < end && data[start] == '-';
    int from = negative ? start + 1 : start;
    if (end - from > MAX_DIGITS + 1) {
      return;
    }
    int point = Words.indexOf(data, from, end, (byte) '.');
    int scale = Math.max(0, end - point - 1);
    int digits = point - from + scale;
    long whole = digitsOf(data, from, point);
    long fraction = digitsOf(data, end - scale, end);
    if (digits > 0 && digits <= MAX_DIGITS && (whole | fraction) >= 0 && point != end - 1) {
      long value = whole * DecimalVector.powerOfTen(scale) + fraction;
      unscaled[row] = negative ? -value : value;
      // A long cannot hold the sign of minus zero.
      scales[row] = negative && value == 0 ? OTHER : scale;
    }
  }

  private static long digitsOf(byte[] data, int from, int to) {
    long value = 0;
    for (int at = from; at < to; at += 8) {
      int count = Math.min(8, to - at);
      long part = digitsOf(Words.get(data, at), count);
      if (part < 0) {
        return part;
      }
      value = value * DecimalVector.powerOfTen(count) + part;
    }
    return value;
  }

  /** The value of a word's first digits; negative if one of them is not a digit. */
  private static long digitsOf(long word, int count) {
    long digits = (word ^ ZEROS) << (64 - 8 * count);
    long wrong = ((digits + Words.ONES * (0x80 - 10)) | digits) & Words.HIGH_BITS;
    long pairs = (digits * (10 * 256 + 1)) >>> 8 & 0x00FF00FF00FF00FFL;
    long fours = (pairs * (100 * 65536 + 1)) >>> 16 & 0x0000FFFF0000FFFFL;
    long value = (fours * (10000 * 4294967296L + 1)) >>> 32;
    return wrong == 0 ? value : -1;
  }

  public long[] unscaled() {
    return unscaled;
  }

  /** The decimal places of each number; negative where the field is not a plain number. */
  public int[] scales() {
    return scales;
  }
}

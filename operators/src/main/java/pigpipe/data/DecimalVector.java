package pigpipe.data;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import pigpipe.type.Type;

/** Bigdecimals of up to 18 digits, each as a whole number and a count of decimal places. */
public final class DecimalVector extends Vector {
  public static final int MAX_DIGITS = 18;

  private static final long[] POWERS_OF_TEN = new long[MAX_DIGITS + 1];

  static {
    POWERS_OF_TEN[0] = 1;
    for (int i = 1; i <= MAX_DIGITS; i++) {
      POWERS_OF_TEN[i] = 10 * POWERS_OF_TEN[i - 1];
    }
  }

  private final long[] unscaled;
  private final int[] scales;

  public DecimalVector(long[] unscaled, int[] scales, boolean @Nullable [] nulls) {
    super(Type.BIGDECIMAL, unscaled.length, nulls);
    this.unscaled = unscaled;
    this.scales = scales;
  }

  public static boolean fits(BigDecimal value) {
    return value.precision() <= MAX_DIGITS && value.scale() >= 0 && value.scale() <= MAX_DIGITS;
  }

  public static long powerOfTen(int exponent) {
    return POWERS_OF_TEN[exponent];
  }

  /**
   * A value's digits with more decimal places.
   *
   * @throws ArithmeticException if they overflow a long
   */
  public static long rescale(long unscaled, int scale, int widerScale) {
    return Math.multiplyExact(unscaled, POWERS_OF_TEN[widerScale - scale]);
  }

  /** Compares two decimals by value. */
  public static int compare(long a, int scaleA, long b, int scaleB) {
    int scale = Math.max(scaleA, scaleB);
    long factorA = POWERS_OF_TEN[scale - scaleA];
    long factorB = POWERS_OF_TEN[scale - scaleB];
    long highA = Math.multiplyHigh(a, factorA);
    long highB = Math.multiplyHigh(b, factorB);
    // Both products are exact in 128 bits; their low halves are unsigned.
    return highA != highB
        ? Long.compare(highA, highB)
        : Long.compareUnsigned(a * factorA, b * factorB);
  }

  public long[] unscaled() {
    return unscaled;
  }

  public int[] scales() {
    return scales;
  }

  @Override
  public DecimalVector take(int[] rows) {
    long[] taken = new long[rows.length];
    for (int i = 0; i < rows.length; i++) {
      taken[i] = unscaled[rows[i]];
    }
    return new DecimalVector(taken, Rows.take(scales, rows), Rows.take(nulls(), rows));
  }

  @Override
  public long memory() {
    return 13L * size();
  }

  @Override
  Object box(int row) {
    return BigDecimal.valueOf(unscaled[row], scales[row]);
  }
}

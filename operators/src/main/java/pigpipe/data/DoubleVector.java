package pigpipe.data;

import org.jspecify.annotations.Nullable;
import pigpipe.type.Kind;
import pigpipe.type.Type;

/** Doubles, or floats widened to doubles. What a null row holds is undefined. */
public final class DoubleVector extends NumberVector {
  private final double[] values;

  public DoubleVector(Type type, double[] values, boolean @Nullable [] nulls) {
    super(type, values.length, nulls);
    this.values = values;
  }

  /** A long that sorts among its like as {@link Double#compare} sorts the double. */
  public static long sortable(double value) {
    return flipIfNegative(Double.doubleToLongBits(value));
  }

  public static double fromSortable(long sortable) {
    return Double.longBitsToDouble(flipIfNegative(sortable));
  }

  private static long flipIfNegative(long bits) {
    return bits ^ (bits >> 63 >>> 1);
  }

  public double[] values() {
    return values;
  }

  @Override
  public DoubleVector take(int[] rows) {
    double[] taken = new double[rows.length];
    for (int i = 0; i < rows.length; i++) {
      taken[i] = values[rows[i]];
    }
    return new DoubleVector(type(), taken, Rows.take(nulls(), rows));
  }

  @Override
  Object box(int row) {
    if (type().is(Kind.FLOAT)) {
      return (float) values[row];
    }
    return values[row];
  }
}

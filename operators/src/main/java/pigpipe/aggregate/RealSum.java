package pigpipe.aggregate;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.DoubleVector;
import pigpipe.data.Vector;
import pigpipe.type.Type;

/**
 * The sum or mean of floats or doubles. Each group has its sum, what rounding took from that sum,
 * and its count; so the result does not depend on how the rows were divided or ordered.
 */
final class RealSum extends Slots {
  private final boolean mean;

  RealSum(boolean mean) {
    super(3);
    this.mean = mean;
  }

  @Override
  public void add(Batch rows, int[] owners) {
    double[] values = doublesOf(rows, 0);
    boolean[] nulls = rows.column(0).nulls();
    for (int i = 0; i < owners.length; i++) {
      if (nulls == null || !nulls[i]) {
        add(3 * owners[i], values[i], 1);
      }
    }
  }

  @Override
  public void merge(Batch states, int[] owners) {
    double[] sums = doublesOf(states, 0);
    double[] errors = doublesOf(states, 1);
    long[] counts = longsOf(states, 2);
    for (int i = 0; i < owners.length; i++) {
      add(3 * owners[i], sums[i], counts[i]);
      add(3 * owners[i], errors[i], 0);
    }
  }

  @Override
  public List<Vector> state(int from, int to) {
    double[] sums = new double[to - from];
    double[] errors = new double[to - from];
    for (int group = from; group < to; group++) {
      double total = total(group);
      double sum = longBitsToDouble(slots[3 * group]);
      sums[group - from] = total;
      errors[group - from] =
          Double.isFinite(total) ? error(sum, longBitsToDouble(slots[3 * group + 1]), total) : 0;
    }
    return List.of(
        new DoubleVector(Type.DOUBLE, sums, null),
        new DoubleVector(Type.DOUBLE, errors, null),
        longs(2, from, to));
  }

  @Override
  public Vector result(int from, int to) {
    double[] results = new double[to - from];
    for (int group = from; group < to; group++) {
      results[group - from] = mean ? total(group) / slots[3 * group + 2] : total(group);
    }
    return new DoubleVector(Type.DOUBLE, results, empty(2, from, to));
  }

  private void add(int at, double value, long count) {
    long[] group = slots;
    double before = longBitsToDouble(group[at]);
    double after = before + value;
    group[at] = doubleToRawLongBits(after);
    group[at + 1] =
        doubleToRawLongBits(longBitsToDouble(group[at + 1]) + error(before, value, after));
    group[at + 2] += count;
  }

  private double total(int group) {
    double sum = longBitsToDouble(slots[3 * group]);
    return Double.isFinite(sum) ? sum + longBitsToDouble(slots[3 * group + 1]) : sum;
  }

  /** Exactly what was lost when {@code a + b} was rounded to {@code sum} (Knuth's two-sum). */
  private static double error(double a, double b, double sum) {
    double partOfB = sum - a;
    return (a - (sum - partOfB)) + (b - partOfB);
  }

  private static double[] doublesOf(Batch rows, int column) {
    return ((DoubleVector) rows.column(column)).values();
  }
}

package pigpipe.aggregate;

import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.DoubleVector;
import pigpipe.data.LongVector;
import pigpipe.data.Vector;
import pigpipe.type.Type;

/** The sum or mean of ints or longs. Each group has its sum and its count. */
final class IntegerSum extends Slots {
  private final boolean mean;

  IntegerSum(boolean mean) {
    super(2);
    this.mean = mean;
  }

  @Override
  public void add(Batch rows, int[] owners) {
    long[] values = longsOf(rows, 0);
    boolean[] nulls = rows.column(0).nulls();
    long[] groups = slots;
    for (int i = 0; i < owners.length; i++) {
      if (nulls == null || !nulls[i]) {
        groups[2 * owners[i]] += values[i];
        groups[2 * owners[i] + 1]++;
      }
    }
  }

  @Override
  public void merge(Batch states, int[] owners) {
    long[] sums = longsOf(states, 0);
    long[] counts = longsOf(states, 1);
    for (int i = 0; i < owners.length; i++) {
      slots[2 * owners[i]] += sums[i];
      slots[2 * owners[i] + 1] += counts[i];
    }
  }

  @Override
  public List<Vector> state(int from, int to) {
    return List.of(longs(0, from, to), longs(1, from, to));
  }

  @Override
  public Vector result(int from, int to) {
    if (!mean) {
      return new LongVector(Type.LONG, column(0, from, to), empty(1, from, to));
    }
    double[] means = new double[to - from];
    for (int group = from; group < to; group++) {
      means[group - from] = (double) slots[2 * group] / slots[2 * group + 1];
    }
    return new DoubleVector(Type.DOUBLE, means, empty(1, from, to));
  }
}

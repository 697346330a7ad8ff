package pigpipe.aggregate;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.DecimalVector;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.expr.Casts;
import pigpipe.type.Kind;
import pigpipe.type.Type;

/**
 * The exact sum or mean of decimals. Each group has digits, their scale and a count; what overflows
 * the digits goes to a BigDecimal beside them.
 */
final class DecimalSum extends Slots {
  private final boolean mean;
  private final Type result;
  private final Map<Integer, BigDecimal> overflow = new HashMap<>();

  DecimalSum(boolean mean, Type result) {
    super(3);
    this.mean = mean;
    this.result = result;
  }

  @Override
  public void add(Batch rows, int[] owners) {
    Vector values = rows.column(0);
    addValues(values, owners);
    for (int i = 0; i < owners.length; i++) {
      slots[3 * owners[i] + 2] += values.isNull(i) ? 0 : 1;
    }
  }

  @Override
  public void merge(Batch states, int[] owners) {
    addValues(states.column(0), owners);
    long[] counts = longsOf(states, 1);
    for (int i = 0; i < owners.length; i++) {
      slots[3 * owners[i] + 2] += counts[i];
    }
  }

  @Override
  public List<Vector> state(int from, int to) {
    return List.of(sums(from, to, null), longs(2, from, to));
  }

  @Override
  public Vector result(int from, int to) {
    Vector sums = sums(from, to, empty(2, from, to));
    if (!mean && result.is(Kind.BIGDECIMAL)) {
      return sums;
    }
    return Vectors.compute(
        result,
        to - from,
        i -> sums.get(i) instanceof BigDecimal sum ? finish(sum, slots[3 * (from + i) + 2]) : null);
  }

  private @Nullable Object finish(BigDecimal sum, long count) {
    return Casts.cast(
        mean ? sum.divide(BigDecimal.valueOf(count), MathContext.DECIMAL128) : sum, result);
  }

  private void addValues(Vector values, int[] owners) {
    DecimalVector decimals = values instanceof DecimalVector usual ? usual : null;
    for (int i = 0; i < owners.length; i++) {
      if (!values.isNull(i)
          && (decimals == null
              || !addDigits(3 * owners[i], decimals.unscaled()[i], decimals.scales()[i]))) {
        overflow.merge(
            owners[i], (BigDecimal) Objects.requireNonNull(values.get(i)), BigDecimal::add);
      }
    }
  }

  private boolean addDigits(int at, long digits, int scale) {
    int sumScale = (int) slots[at + 1];
    int wider = Math.max(scale, sumScale);
    try {
      long sum = DecimalVector.rescale(slots[at], sumScale, wider);
      slots[at] = Math.addExact(sum, DecimalVector.rescale(digits, scale, wider));
      slots[at + 1] = wider;
      return true;
    } catch (ArithmeticException tooLarge) {
      return false;
    }
  }

  private Vector sums(int from, int to, boolean @Nullable [] nulls) {
    int[] scales = new int[to - from];
    for (int i = 0; i < scales.length; i++) {
      scales[i] = (int) slots[3 * (from + i) + 1];
    }
    var digits = new DecimalVector(column(0, from, to), scales, nulls);
    if (overflow.isEmpty()) {
      return digits;
    }
    return Vectors.compute(
        Type.BIGDECIMAL,
        to - from,
        i ->
            digits.get(i) instanceof BigDecimal sum
                ? sum.add(overflow.getOrDefault(from + i, BigDecimal.ZERO))
                : null);
  }
}

package pigpipe.aggregate;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.DecimalVector;
import pigpipe.data.Values;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.type.Type;

/** The least or greatest text, datetime or big number. Only a new best value is boxed. */
final class BoxedExtreme implements Accumulator {
  private final Type type;
  private final int sign;

  /** Each group's best, as a vector of one row. */
  private @Nullable Vector[] best = new Vector[0];

  BoxedExtreme(Type type, int sign) {
    this.type = type;
    this.sign = sign;
  }

  @Override
  public void reserve(int groups) {
    if (groups > best.length) {
      best = Arrays.copyOf(best, Math.max(groups, 2 * best.length));
    }
  }

  @Override
  public void add(Batch rows, int[] owners) {
    Vector values = rows.column(0);
    for (int i = 0; i < owners.length; i++) {
      Vector current = best[owners[i]];
      if (!values.isNull(i) && (current == null || sign * compare(values, i, current) > 0)) {
        best[owners[i]] = values.take(new int[] {i}).detach();
      }
    }
  }

  @Override
  public void merge(Batch states, int[] owners) {
    add(states, owners);
  }

  @Override
  public List<Vector> state(int from, int to) {
    return List.of(result(from, to));
  }

  @Override
  public Vector result(int from, int to) {
    return Vectors.compute(
        type,
        to - from,
        i -> {
          Vector value = best[from + i];
          return value == null ? null : value.get(0);
        });
  }

  /** Equal values can print differently, as 1.0 and 1.00 do; which one wins must not be chance. */
  private static int compare(Vector values, int row, Vector current) {
    if (values instanceof BytesVector a && current instanceof BytesVector b) {
      return a.compare(row, b, 0);
    }
    if (values instanceof DecimalVector a && current instanceof DecimalVector b) {
      int order =
          DecimalVector.compare(a.unscaled()[row], a.scales()[row], b.unscaled()[0], b.scales()[0]);
      return order != 0 ? order : Integer.compare(a.scales()[row], b.scales()[0]);
    }
    int order = Values.compare(values.get(row), current.get(0));
    return order != 0
        ? order
        : String.valueOf(values.get(row)).compareTo(String.valueOf(current.get(0)));
  }
}

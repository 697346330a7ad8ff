package pigpipe.data;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import pigpipe.type.Type;

/** Ints, longs, or booleans as 0 and 1. What a null row holds is undefined. */
public final class LongVector extends NumberVector {
  private final long[] values;

  public LongVector(Type type, long[] values, boolean @Nullable [] nulls) {
    super(type, values.length, nulls);
    this.values = values;
  }

  public long[] values() {
    return values;
  }

  /** The rows of a boolean vector that hold this value, and so are not null. */
  public int[] rowsThatAre(boolean wanted) {
    boolean[] nulls = nulls();
    int flip = wanted ? 0 : 1;
    int[] rows = new int[values.length];
    int count = 0;
    for (int i = 0; i < values.length; i++) {
      rows[count] = i;
      count += nulls != null && nulls[i] ? 0 : (int) values[i] ^ flip;
    }
    return Arrays.copyOf(rows, count);
  }

  @Override
  public LongVector take(int[] rows) {
    long[] taken = new long[rows.length];
    for (int i = 0; i < rows.length; i++) {
      taken[i] = values[rows[i]];
    }
    return new LongVector(type(), taken, Rows.take(nulls(), rows));
  }

  @Override
  Object box(int row) {
    return switch (type().kind()) {
      case BOOLEAN -> values[row] != 0;
      case INT -> (int) values[row];
      default -> values[row];
    };
  }
}

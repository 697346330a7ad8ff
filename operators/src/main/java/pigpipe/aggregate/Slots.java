package pigpipe.aggregate;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.LongVector;
import pigpipe.type.Type;

/** A few longs for each group, side by side so that updating a group touches one cache line. */
abstract class Slots implements Accumulator {
  private final int stride;
  long[] slots = new long[0];

  Slots(int stride) {
    this.stride = stride;
  }

  @Override
  public void reserve(int groups) {
    if (groups * stride > slots.length) {
      slots = Arrays.copyOf(slots, Math.max(groups * stride, 2 * slots.length));
    }
  }

  /** One of each group's longs. */
  final long[] column(int slot, int from, int to) {
    long[] values = new long[to - from];
    for (int i = 0; i < values.length; i++) {
      values[i] = slots[(from + i) * stride + slot];
    }
    return values;
  }

  final LongVector longs(int slot, int from, int to) {
    return new LongVector(Type.LONG, column(slot, from, to), null);
  }

  /** The groups in which a slot that counts values is still zero. */
  final boolean @Nullable [] empty(int countSlot, int from, int to) {
    boolean[] empty = new boolean[to - from];
    boolean any = false;
    for (int i = 0; i < empty.length; i++) {
      empty[i] = slots[(from + i) * stride + countSlot] == 0;
      any |= empty[i];
    }
    return any ? empty : null;
  }

  static long[] longsOf(Batch rows, int column) {
    return ((LongVector) rows.column(column)).values();
  }
}

package pigpipe.expr.nested;

import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.LongVector;
import pigpipe.data.Rows;
import pigpipe.engine.Context;
import pigpipe.expr.SortKey;

/**
 * Passes on only the tuples that may be among the first of their sorted bag, so that few need
 * sorting.
 */
final class Contenders implements Bags.Visitor {
  /** Above this limit the best keys would take much memory and spare little. */
  private static final int MAX_LIMIT = 1000;

  private final List<SortKey> keys;
  private final LongVector limits;
  private final Context context;
  private final Bags.Visitor out;

  /** The best keys of the current bag, with the worst of them at the head. */
  private final PriorityQueue<byte[]> best =
      new PriorityQueue<>((a, b) -> Arrays.compareUnsigned(b, a));

  private int owner = -1;

  Contenders(List<SortKey> keys, LongVector limits, Context context, Bags.Visitor out) {
    this.keys = keys;
    this.limits = limits;
    this.context = context;
    this.out = out;
  }

  @Override
  public void visit(Batch members, int[] owners) {
    BytesVector encoded = SortKey.encode(keys, members, context);
    boolean[] contends = new boolean[owners.length];
    for (int row = 0; row < owners.length; row++) {
      if (owners[row] != owner) {
        owner = owners[row];
        best.clear();
      }
      long limit = limits.values()[owner];
      contends[row] =
          limit > MAX_LIMIT
              || (limit > 0
                  && offer(encoded.data(), encoded.starts()[row], encoded.ends()[row], limit));
    }
    int[] kept = Rows.where(contends, true);
    out.visit(members.keep(kept), Rows.take(owners, kept));
  }

  /** A key that ties with the worst one contends too, because the rest of the row breaks ties. */
  private boolean offer(byte[] data, int start, int end, long limit) {
    if (best.size() == limit) {
      byte[] worst = best.element();
      int order = Arrays.compareUnsigned(data, start, end, worst, 0, worst.length);
      if (order >= 0) {
        return order == 0;
      }
      best.remove();
    }
    return best.add(Arrays.copyOfRange(data, start, end));
  }
}

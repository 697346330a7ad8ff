package pigpipe.toolkit.inspect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.engine.Context;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;

/** Finds the most frequent keys in bounded memory, by the method of Misra and Gries. */
final class HeavyKeys {
  private static final int TRACKED = 4096;

  /** After this many rows, only one row in {@link #STRIDE} is looked at, and counts for as many. */
  private static final int EXACT_ROWS = 100_000;

  private static final int STRIDE = 31;

  private final Map<Tuple, Long> counts = new HashMap<>();
  private long rows;
  private boolean estimated;

  /** A key as it is shown, with the number of its rows. */
  record Key(String text, long rows) {}

  synchronized void add(List<Expr> key, Batch batch, Context context) {
    int stride = rows < EXACT_ROWS ? 1 : STRIDE;
    estimated |= stride > 1;
    long before = rows;
    rows += batch.size();
    Batch some =
        batch.keep(
            IntStream.range(0, batch.size()).filter(row -> (before + row) % stride == 0).toArray());
    Batch values = Batch.of(some.size(), Exprs.evaluate(key, some, context));
    for (int row = 0; row < values.size(); row++) {
      counts.merge(values.row(row), (long) stride, Long::sum);
      if (counts.size() > TRACKED) {
        estimated = true;
        counts.replaceAll((same, count) -> count - stride);
        counts.values().removeIf(count -> count <= 0);
      }
    }
  }

  synchronized long rows() {
    return rows;
  }

  synchronized boolean isEstimated() {
    return estimated;
  }

  synchronized List<Key> heaviest(int most) {
    return counts.entrySet().stream()
        .sorted(
            Map.Entry.<Tuple, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry::getKey, Values::compare))
        .limit(most)
        .map(entry -> new Key(text(entry.getKey()), Math.min(rows, entry.getValue())))
        .toList();
  }

  private static String text(Tuple key) {
    return key.size() == 0 ? "all" : Table.cell(key.size() == 1 ? key.get(0) : key);
  }
}

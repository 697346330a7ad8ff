package pigpipe.window;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pigpipe.aggregate.Accumulator;
import pigpipe.aggregate.Aggregate;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.Rows;
import pigpipe.data.Tuple;
import pigpipe.data.Vectors;
import pigpipe.expr.Casts;
import pigpipe.type.Type;

/** An aggregate of the first field over each row's frame. */
public record FrameAggregate(Aggregate aggregate, Frame frame) implements WindowFunction {
  @Override
  public void compute(Bag partition, Consumer<@Nullable Object> out) {
    if (frame.first() == -Frame.UNBOUNDED) {
      growing(partition, out);
    } else if (frame.last() == Frame.UNBOUNDED) {
      shrinking(partition, out);
    } else {
      sliding(partition, out);
    }
  }

  /** One accumulator takes each row once. */
  private void growing(Bag partition, Consumer<@Nullable Object> out) {
    Accumulator total = accumulator();
    var cursor = new Cursor(partition);
    long added = 0;
    for (long row = 0; row < partition.size(); row++) {
      for (; added < frame.end(row, partition.size()); added++) {
        add(total, List.of(cursor.at(added)));
      }
      out.accept(total.result(0, 1).get(0));
    }
  }

  /** Only the frame's rows are in memory. */
  private void sliding(Bag partition, Consumer<@Nullable Object> out) {
    var window = new ArrayDeque<Tuple>();
    var cursor = new Cursor(partition);
    long added = 0;
    for (long row = 0; row < partition.size(); row++) {
      for (; added < frame.end(row, partition.size()); added++) {
        window.add(cursor.at(added));
      }
      while (window.size() > Math.max(0, added - frame.start(row))) {
        window.remove();
      }
      Accumulator total = accumulator();
      add(total, List.copyOf(window));
      out.accept(total.result(0, 1).get(0));
    }
  }

  /**
   * A batch of rows at a time: all that follows the batch is added first, and then its rows
   * backward.
   */
  private void shrinking(Bag partition, Consumer<@Nullable Object> out) {
    long size = partition.size();
    for (long first = 0; first < size; first += Rows.BATCH) {
      @Nullable Object[] results = new Object[(int) Math.min(Rows.BATCH, size - first)];
      long from = frame.start(first);
      var cursor = new Cursor(partition);
      List<Tuple> near = read(cursor, from, size);
      Accumulator total = accumulator();
      for (long row = from + Rows.BATCH; row < size; row += Rows.BATCH) {
        add(total, read(cursor, row, size));
      }
      int added = near.size();
      for (int i = results.length - 1; i >= 0; i--) {
        int start = (int) Math.min(added, frame.start(first + i) - from);
        add(total, near.subList(start, added));
        added = start;
        results[i] = total.result(0, 1).get(0);
      }
      for (Object result : results) {
        out.accept(result);
      }
    }
  }

  private static List<Tuple> read(Cursor cursor, long from, long size) {
    var tuples = new ArrayList<Tuple>();
    for (long row = from; row < Math.min(size, from + Rows.BATCH); row++) {
      tuples.add(cursor.at(row));
    }
    return tuples;
  }

  private Accumulator accumulator() {
    Accumulator accumulator = aggregate.accumulators().get();
    accumulator.reserve(1);
    return accumulator;
  }

  private void add(Accumulator total, List<Tuple> tuples) {
    Type input = requireNonNullElse(aggregate.input(), Type.BYTEARRAY);
    total.add(
        Batch.of(
            Vectors.compute(input, tuples.size(), i -> Casts.cast(tuples.get(i).get(0), input))),
        new int[tuples.size()]);
  }
}

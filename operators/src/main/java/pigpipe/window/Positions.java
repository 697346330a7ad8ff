package pigpipe.window;

import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Tuple;
import pigpipe.data.Values;

/**
 * The window functions that look at where a row stands. Values are taken from a tuple's first
 * field.
 */
public final class Positions {
  private Positions() {}

  /**
   * What is known of a row once its peers, the neighbours with equal keys, are counted. All count
   * from 1.
   */
  public record Standing(long row, long rank, long denseRank, long size) {
    public double percentRank() {
      return (rank - 1.0) / (size - 1.0);
    }
  }

  /** A function of each row's standing when the given fields order the partition. */
  public static WindowFunction ranked(int[] keys, Function<Standing, Object> value) {
    return (partition, out) -> {
      Tuple previous = null;
      long row = 0;
      long rank = 0;
      long denseRank = 0;
      for (Tuple tuple : partition) {
        row++;
        if (previous == null || !arePeers(previous, tuple, keys)) {
          rank = row;
          denseRank++;
        }
        previous = tuple;
        out.accept(value.apply(new Standing(row, rank, denseRank, partition.size())));
      }
    };
  }

  /** The value some rows after the current one, or before it if {@code offset} is negative. */
  public static WindowFunction shifted(long offset, @Nullable Object otherwise) {
    return picked((row, size) -> row + offset, otherwise);
  }

  /** The value in the frame's first row; null if the frame is empty. */
  public static WindowFunction first(Frame frame) {
    return picked(
        (row, size) -> frame.start(row) < frame.end(row, size) ? frame.start(row) : -1, null);
  }

  /** The value in the frame's last row; null if the frame is empty. */
  public static WindowFunction last(Frame frame) {
    return picked(
        (row, size) -> frame.start(row) < frame.end(row, size) ? frame.end(row, size) - 1 : -1,
        null);
  }

  private static WindowFunction picked(LongBinaryOperator choice, @Nullable Object otherwise) {
    return (partition, out) -> {
      var cursor = new Cursor(partition);
      for (long row = 0; row < partition.size(); row++) {
        long chosen = choice.applyAsLong(row, partition.size());
        out.accept(chosen < 0 || chosen >= partition.size() ? otherwise : cursor.at(chosen).get(0));
      }
    };
  }

  private static boolean arePeers(Tuple a, Tuple b, int[] keys) {
    for (int key : keys) {
      if (Values.compare(a.get(key), b.get(key)) != 0) {
        return false;
      }
    }
    return true;
  }
}

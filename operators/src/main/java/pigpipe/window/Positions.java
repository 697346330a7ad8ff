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
  public static WindowFunction first(Extent frame, boolean skipsNulls) {
    return (partition, out) -> {
      Extent.Ends ends = frame.over(partition);
      var cursor = new Cursor(partition);
      long found = 0;
      for (long row = 0; row < partition.size(); row++) {
        long end = ends.end(row);
        found = Math.max(found, ends.start(row));
        while (skipsNulls && found < end && cursor.at(found).get(0) == null) {
          found++;
        }
        out.accept(found < end ? cursor.at(found).get(0) : null);
      }
    };
  }

  /** The value in the frame's last row; null if the frame is empty. */
  public static WindowFunction last(Extent frame, boolean skipsNulls) {
    return (partition, out) -> {
      Extent.Ends ends = frame.over(partition);
      var cursor = new Cursor(partition);
      long seen = 0;
      long found = -1;
      Object value = null;
      for (long row = 0; row < partition.size(); row++) {
        for (; seen < ends.end(row); seen++) {
          if (!skipsNulls || cursor.at(seen).get(0) != null) {
            found = seen;
            value = cursor.at(seen).get(0);
          }
        }
        out.accept(found >= ends.start(row) ? value : null);
      }
    };
  }

  /** As {@link #shifted}, but past the partition's edge a row takes its own second field. */
  public static WindowFunction shiftedOrSecond(long offset) {
    return (partition, out) -> {
      var cursor = new Cursor(partition);
      long chosen = offset;
      for (Tuple tuple : partition) {
        out.accept(
            chosen < 0 || chosen >= partition.size() ? tuple.get(1) : cursor.at(chosen).get(0));
        chosen++;
      }
    };
  }

  /** The share of the partition's rows that are in the frame or before it. */
  public static WindowFunction share(Extent frame) {
    return (partition, out) -> {
      Extent.Ends ends = frame.over(partition);
      for (long row = 0; row < partition.size(); row++) {
        out.accept((double) ends.end(row) / partition.size());
      }
    };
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

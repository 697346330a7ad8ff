package pigpipe.window;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import pigpipe.codec.Direction;
import pigpipe.data.Bag;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.expr.Casts;
import pigpipe.type.Type;

/**
 * A frame measured in the value that orders the rows. An end at 0 takes in the rows that tie with
 * the current one.
 *
 * @param keys the fields that order the partition; only one, a number, if an end is at any other
 *     distance
 */
public record RangeFrame(Frame distances, List<Integer> keys, List<Direction> directions)
    implements Extent {
  @Override
  public Ends over(Bag partition) {
    var starts = new Search(partition, distances.first(), 0);
    var ends = new Search(partition, distances.last(), 1);
    return new Ends() {
      @Override
      public long start(long row) {
        return startsAtFirstRow() ? 0 : starts.from(row);
      }

      @Override
      public long end(long row) {
        return endsAtLastRow() ? partition.size() : ends.from(row);
      }
    };
  }

  @Override
  public boolean startsAtFirstRow() {
    return distances.startsAtFirstRow();
  }

  @Override
  public boolean endsAtLastRow() {
    return distances.endsAtLastRow();
  }

  /** Where a row stands, in the partition's order, against the place at a distance from another. */
  private int compare(Tuple row, Tuple current, long distance) {
    int order = 0;
    for (int i = 0; order == 0 && i < keys.size(); i++) {
      Object a = row.get(keys.get(i));
      Object b = current.get(keys.get(i));
      Direction direction = directions.get(i);
      int sign = direction.descending() ? -1 : 1;
      order =
          a == null || b == null
              ? Boolean.compare(a == null, b == null) * (direction.nullsFirst() ? -1 : 1)
              : sign * compare(a, b, sign * distance);
    }
    return order;
  }

  private static int compare(Object a, Object b, long added) {
    if (added == 0) {
      return Values.compare(a, b);
    }
    if (a instanceof Double || a instanceof Float) {
      return Double.compare(((Number) a).doubleValue(), ((Number) b).doubleValue() + added);
    }
    return decimal(a).compareTo(decimal(b).add(BigDecimal.valueOf(added)));
  }

  private static BigDecimal decimal(Object number) {
    return (BigDecimal) requireNonNull(Casts.cast(number, Type.BIGDECIMAL));
  }

  /** Finds the first row that compares as at least {@code least}. */
  private final class Search {
    private final long size;
    private final Cursor current;
    private final Cursor candidates;
    private final long distance;
    private final int least;
    private long found;

    Search(Bag partition, long distance, int least) {
      size = partition.size();
      current = new Cursor(partition);
      candidates = new Cursor(partition);
      this.distance = distance;
      this.least = least;
    }

    long from(long row) {
      while (found < size && compare(candidates.at(found), current.at(row), distance) < least) {
        found++;
      }
      return found;
    }
  }
}

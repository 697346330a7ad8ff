package pigpipe.window;

import pigpipe.data.Bag;

/**
 * A frame counted in rows from the current one: negative before it, positive after. Both ends are
 * included.
 */
public record Frame(long first, long last) implements Extent {
  /** Further than any partition reaches; negate it for a start. */
  public static final long UNBOUNDED = Long.MAX_VALUE / 2;

  @Override
  public Ends over(Bag partition) {
    long size = partition.size();
    return new Ends() {
      @Override
      public long start(long row) {
        return Math.max(0, Math.min(size, row + first));
      }

      @Override
      public long end(long row) {
        return Math.max(0, Math.min(size, row + last + 1));
      }
    };
  }

  @Override
  public boolean startsAtFirstRow() {
    return first == -UNBOUNDED;
  }

  @Override
  public boolean endsAtLastRow() {
    return last == UNBOUNDED;
  }
}

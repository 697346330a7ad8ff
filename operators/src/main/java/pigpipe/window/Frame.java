package pigpipe.window;

/**
 * The rows that a function sees, counted from the current one: negative before it, positive after.
 * Both ends are included.
 */
public record Frame(long first, long last) {
  /** Further than any partition reaches; negate it for a start. */
  public static final long UNBOUNDED = Long.MAX_VALUE / 2;

  long start(long row) {
    return Math.max(0, row + first);
  }

  /** One past the frame's last row. */
  long end(long row, long size) {
    return Math.min(size, row + last + 1);
  }
}

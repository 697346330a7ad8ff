package pigpipe.function;

/** Thrown where Pig warns and gives null. Such rows are counted in the run's summary. */
public final class NoResult extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** {@code why} is the same for all such rows, as in "no such group". */
  public NoResult(String why) {
    super(why, null, false, false);
  }
}

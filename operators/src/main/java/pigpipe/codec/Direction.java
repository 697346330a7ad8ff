package pigpipe.codec;

/** How one part of a key sorts. */
public record Direction(boolean descending, boolean nullsFirst) {
  /** In Pig, null is the least value. */
  public static final Direction ASCENDING = new Direction(false, true);

  public static final Direction DESCENDING = new Direction(true, false);
}

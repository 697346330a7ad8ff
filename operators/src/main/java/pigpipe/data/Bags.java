package pigpipe.data;

import java.util.Arrays;

/** Reads a column of bags, whether they are in memory or on disk. */
public final class Bags {
  private Bags() {}

  /** Receives the tuples of a column of bags, a batch at a time. */
  @FunctionalInterface
  public interface Visitor {
    /** {@code owners} gives, for each row, the number of the bag that it belongs to. */
    void visit(Batch rows, int[] owners);
  }

  /** Shows the visitor the tuples of all the bags, in turn. Null bags have none. */
  public static void scan(Vector bags, Visitor visitor) {
    if (bags instanceof BagVector inMemory) {
      inMemory.scan(visitor);
      return;
    }
    for (int owner = 0; owner < bags.size(); owner++) {
      if (bags.get(owner) instanceof Bag bag) {
        for (Batch rows : bag.batches(bags.type().members())) {
          int[] owners = new int[rows.size()];
          Arrays.fill(owners, owner);
          visitor.visit(rows, owners);
        }
      }
    }
  }

  /** How many tuples each bag has; 0 for a null bag. */
  public static long[] sizes(Vector bags) {
    long[] sizes = new long[bags.size()];
    if (bags instanceof BagVector inMemory) {
      int[] narrow = inMemory.sizes();
      for (int i = 0; i < sizes.length; i++) {
        sizes[i] = narrow[i];
      }
    } else {
      for (int i = 0; i < sizes.length; i++) {
        sizes[i] = bags.get(i) instanceof Bag bag ? bag.size() : 0;
      }
    }
    return sizes;
  }
}

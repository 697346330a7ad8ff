package pigpipe.window;

import java.util.Iterator;
import pigpipe.data.Bag;
import pigpipe.data.Tuple;

/** Reads a bag's tuples by number. It moves only forward, so the bag can be on disk. */
final class Cursor {
  private final Iterator<Tuple> tuples;
  private Tuple current = new Tuple();
  private long position = -1;

  Cursor(Bag bag) {
    tuples = bag.iterator();
  }

  Tuple at(long row) {
    for (; position < row; position++) {
      current = tuples.next();
    }
    return current;
  }
}

package pigpipe.aggregate;

import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.Vector;

/** Counts tuples. Like Pig's, COUNT passes over those whose first field is null. */
final class Count extends Slots {
  private final boolean skipsNulls;

  Count(boolean skipsNulls) {
    super(1);
    this.skipsNulls = skipsNulls;
  }

  @Override
  public void add(Batch rows, int[] owners) {
    boolean[] nulls = skipsNulls ? rows.column(0).nulls() : null;
    long[] counts = slots;
    for (int i = 0; i < owners.length; i++) {
      counts[owners[i]] += nulls != null && nulls[i] ? 0 : 1;
    }
  }

  @Override
  public void merge(Batch states, int[] owners) {
    long[] counts = longsOf(states, 0);
    for (int i = 0; i < owners.length; i++) {
      slots[owners[i]] += counts[i];
    }
  }

  @Override
  public List<Vector> state(int from, int to) {
    return List.of(result(from, to));
  }

  @Override
  public Vector result(int from, int to) {
    return longs(0, from, to);
  }
}

package pigpipe.toolkit.streaming.runner;

import java.io.IOException;
import pigpipe.data.ByteBuilder;

/**
 * The sorted pairs of one reducer. Keys that the comparator calls equal are one group, and every
 * pair of a group is given the group's first key, as in Hadoop.
 */
final class ReduceInput implements Program.Input {
  private final Shuffle.Lane lane;
  private final int reducer;
  private final KeyOrder order;
  private final JobLog log;
  private final Slice key = new Slice();
  private final Slice value = new Slice();
  private final Slice compared = new Slice();
  private final ByteBuilder groupKey = new ByteBuilder(64);
  private final ByteBuilder groupSortKey = new ByteBuilder(64);
  private final ByteBuilder sortKey = new ByteBuilder(64);
  private boolean startsGroup;
  private boolean warned;
  private long pairs;
  private long groups;

  ReduceInput(Shuffle.Lane lane, int reducer, Task task) {
    this.lane = lane;
    this.reducer = reducer;
    order = new KeyOrder(task.properties());
    log = task.log();
  }

  boolean hasNext() {
    return lane.nextReducer() == reducer;
  }

  boolean next() {
    if (!hasNext()) {
      return false;
    }
    lane.take(key, value);
    startsGroup = pairs++ == 0 || (key.compareTo(groupKey) != 0 && !tiesWithGroup());
    if (startsGroup) {
      groups++;
      groupKey.setLength(0);
      key.appendTo(groupKey);
      if (order.allowsTies()) {
        order.encode(key, groupSortKey);
      }
    }
    key.set(groupKey);
    return true;
  }

  private boolean tiesWithGroup() {
    if (!order.allowsTies()) {
      return false;
    }
    order.encode(key, sortKey);
    boolean ties = compared.set(sortKey).compareTo(groupSortKey) == 0;
    if (ties && !warned) {
      warned = true;
      log.warn(
          "the comparator calls some different keys equal, and Hadoop gives all their values one"
              + " of those keys. To keep each key, compare every field of it.");
    }
    return ties;
  }

  Slice key() {
    return key;
  }

  Slice value() {
    return value;
  }

  boolean startsGroup() {
    return startsGroup;
  }

  long pairs() {
    return pairs;
  }

  long groups() {
    return groups;
  }

  @Override
  public void writeTo(PairSink sink) throws IOException {
    while (next()) {
      sink.accept(key, value);
    }
  }
}

package pigpipe.toolkit.streaming.runner;

import java.io.IOException;
import pigpipe.data.ByteBuilder;

/**
 * The sorted pairs of one reducer. As in Hadoop, a group is a run of keys with the same bytes,
 * whatever the comparator calls equal.
 */
final class ReduceInput implements Program.Input {
  private final Shuffle.Lane lane;
  private final int reducer;

  private final Slice key = new Slice();
  private final Slice value = new Slice();

  private final ByteBuilder groupKey = new ByteBuilder(64);
  private boolean startsGroup;
  private long pairs;
  private long groups;

  ReduceInput(Shuffle.Lane lane, int reducer) {
    this.lane = lane;
    this.reducer = reducer;
  }

  boolean hasNext() {
    return lane.nextReducer() == reducer;
  }

  boolean next() {
    if (!hasNext()) {
      return false;
    }
    lane.take(key, value);
    startsGroup = pairs++ == 0 || key.compareTo(groupKey) != 0;
    if (startsGroup) {
      groups++;
      groupKey.setLength(0);
      key.appendTo(groupKey);
    }
    return true;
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

package pigpipe.toolkit.streaming.runner;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import pigpipe.data.ByteBuilder;

/** Passes pairs on in another order, a window at a time. The same pairs get the same order. */
final class MixedRows implements PairSink {
  private static final int WINDOW = 10_000;

  private final PairSink next;
  private final List<Pair> held = new ArrayList<>();

  private record Pair(Slice key, Slice value) {}

  MixedRows(PairSink next) {
    this.next = next;
  }

  @Override
  public void accept(Slice key, Slice value) throws IOException {
    held.add(new Pair(copy(key), copy(value)));
    if (held.size() == WINDOW) {
      flush();
    }
  }

  /** The last pair comes first, so that even two change places. */
  void flush() throws IOException {
    Collections.reverse(held);
    Collections.shuffle(held.subList(Math.min(1, held.size()), held.size()), new Random(1));
    for (Pair pair : held) {
      next.accept(pair.key(), pair.value());
    }
    held.clear();
  }

  private static Slice copy(Slice bytes) {
    var copy = new ByteBuilder(bytes.length());
    bytes.appendTo(copy);
    return new Slice().set(copy);
  }
}

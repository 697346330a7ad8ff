package pigpipe.sort;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import pigpipe.data.ByteBuilder;
import pigpipe.engine.Block;
import pigpipe.engine.Threads;

/** Ranges of lines in memory, each sorted on a thread of its own shortly before it is read. */
final class SortedRanges implements KeyedLines {
  /** Less than this is not worth a thread. */
  private static final int SMALL = 1 << 12;

  private final Deque<LinePages> unsorted;
  private final Deque<CompletableFuture<LinePages>> sorting = new ArrayDeque<>();
  private final int threads;
  private final long total;
  private final Runnable onClose;
  private LinePages current = new LinePages();
  private int position;

  SortedRanges(List<LinePages> ranges, int threads, Runnable onClose) {
    this.unsorted = new ArrayDeque<>(ranges);
    this.threads = threads;
    this.onClose = onClose;
    long count = 0;
    for (LinePages range : ranges) {
      count += range.count();
    }
    total = count;
  }

  @Override
  public @Nullable Stretch next() {
    while (position == current.count()) {
      if (!nextRange()) {
        return null;
      }
    }
    LinePages lines = current;
    int from = position;
    // A little under a block, so that the rest of the last key usually fits too.
    long wanted = 1 + 3L * Block.SIZE / 4 * lines.count() / lines.bytes();
    int to = lines.endOfKey((int) Math.min(lines.count(), from + wanted));
    position = to;
    return visitor -> {
      for (int at = from; at < to; ) {
        var block = new ByteBuilder(0);
        at = lines.copy(at, to, block);
        visitor.accept(new Block(block.data(), 0, block.length()));
      }
    };
  }

  @Override
  public void close() {
    unsorted.clear();
    onClose.run();
  }

  private boolean nextRange() {
    while (sorting.size() <= threads && !unsorted.isEmpty()) {
      sorting.add(startSorting(unsorted.remove()));
    }
    if (sorting.isEmpty()) {
      return false;
    }
    current = Threads.await(sorting.remove());
    position = 0;
    return true;
  }

  private CompletableFuture<LinePages> startSorting(LinePages range) {
    int share = (int) Math.min(threads, 1 + 2L * threads * range.count() / Math.max(1, total));
    boolean isAlone = threads == 1 || range.count() < SMALL;
    return CompletableFuture.supplyAsync(
        () -> {
          range.sort(share);
          return range;
        },
        isAlone ? Runnable::run : Threads::start);
  }
}

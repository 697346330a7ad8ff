package pigpipe.sort;

import java.util.ArrayList;
import java.util.List;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Words;
import pigpipe.engine.Block;

/** Lines in memory, to be sorted by reference. */
final class LinePages {
  /** A reference, and the three longs that sorting needs beside it. */
  private static final int LINE_OVERHEAD = 32;

  private final List<byte[]> pages = new ArrayList<>();
  private final List<int[]> lineEnds = new ArrayList<>();
  private long bytes;
  private int count;
  private byte[][] sortedPages = new byte[0][];
  private long[] sorted = new long[0];

  /** Takes over a page whose lines, each with its line feed, end at these offsets. */
  void add(byte[] page, int[] ends) {
    pages.add(page);
    lineEnds.add(ends);
    bytes += ends[ends.length - 1];
    count = Math.addExact(count, ends.length);
  }

  void addAll(LinePages other) {
    for (int i = 0; i < other.pages.size(); i++) {
      add(other.pages.get(i), other.lineEnds.get(i));
    }
  }

  int count() {
    return count;
  }

  long bytes() {
    return bytes;
  }

  long memory() {
    return bytes + (long) LINE_OVERHEAD * count;
  }

  void sort(int threads) {
    sorted = new long[count];
    int at = 0;
    for (int page = 0; page < pages.size(); page++) {
      at = refer(page, lineEnds.get(page), at);
    }
    lineEnds.clear();
    sortedPages = pages.toArray(new byte[0][]);
    PrefixSort.sort(sortedPages, sorted, threads);
  }

  /** Copies sorted lines, from one position until another or a full block; returns the next. */
  int copy(int from, int to, ByteBuilder out) {
    int limit = Math.min(to, from + (int) (Block.SIZE * (long) count / bytes) + 1);
    // Touching every line first lets the cache misses overlap.
    long touched = 0;
    for (int i = from; i < limit; i++) {
      byte[] page = page(i);
      touched += page[(int) sorted[i]] + page[Math.min((int) sorted[i] + 63, page.length - 1)];
    }
    out.reserve(Block.SIZE + (touched & 1));
    int i = from;
    for (; i < limit && out.length() < 2 * Block.SIZE; i++) {
      byte[] page = page(i);
      int start = (int) sorted[i];
      int length = Words.indexOf(page, start, page.length, (byte) '\n') + 1 - start;
      Words.copy(page, start, out.reserve(length), out.length(), length);
      out.setLength(out.length() + length);
    }
    return i;
  }

  /** The first position, from the given one on, whose key differs from the one before it. */
  int endOfKey(int position) {
    int low = position;
    int step = 1;
    // Gallops, so that a key of millions of lines costs few comparisons.
    while (step > 0) {
      int probe = low + step - 1;
      if (probe >= 0 && probe < count && sameKey(position - 1, probe)) {
        low = probe + 1;
        step *= 2;
      } else {
        step /= 2;
      }
    }
    return low;
  }

  private boolean sameKey(int a, int b) {
    return KeyedLines.sameKey(page(a), (int) sorted[a], page(b), (int) sorted[b]);
  }

  private byte[] page(int position) {
    return sortedPages[(int) (sorted[position] >>> 32)];
  }

  private int refer(int page, int[] ends, int first) {
    for (int i = 0; i < ends.length; i++) {
      sorted[first + i] = (long) page << 32 | (i == 0 ? 0 : ends[i - 1]);
    }
    return first + ends.length;
  }
}

package pigpipe.sort;

import java.util.ArrayList;
import java.util.List;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Words;
import pigpipe.engine.Block;

/** Lines in memory, to be sorted by reference. */
final class LinePages {
  private static final int FIRST_PAGE = 1 << 10;

  /** The size of a page, unless it holds one longer line. */
  static final int FULL_PAGE = 1 << 15;

  private final List<ByteBuilder> pages = new ArrayList<>();
  private ByteBuilder open = new ByteBuilder(0);
  private int room;
  private long bytes;
  private int count;
  private byte[][] sortedPages = new byte[0][];
  private long[] sorted = new long[0];

  /** Adds one line, with its line feed. */
  void add(byte[] data, int from, int to) {
    int length = to - from;
    if (length > room) {
      openPage(length);
    }
    Words.copy(data, from, open.data(), open.length(), length);
    open.setLength(open.length() + length);
    room -= length;
    bytes += length;
    count++;
  }

  /** Takes over the other's lines. */
  void addAll(LinePages other) {
    pages.addAll(other.pages);
    bytes += other.bytes;
    count = Math.addExact(count, other.count);
  }

  List<ByteBuilder> pages() {
    return pages;
  }

  int count() {
    return count;
  }

  long bytes() {
    return bytes;
  }

  void sort(int threads) {
    sorted = new long[count];
    sortedPages = new byte[pages.size()][];
    int at = 0;
    for (int page = 0; page < pages.size(); page++) {
      sortedPages[page] = pages.get(page).data();
      at = refer(page, pages.get(page).length(), at);
    }
    PrefixSort.sort(sortedPages, sorted, threads);
  }

  /** Copies sorted lines, from one position until another or a full block; returns the next. */
  int copy(int from, int to, ByteBuilder out) {
    int limit = Math.min(to, from + (int) (Block.SIZE * (long) count / bytes) + 1);
    out.reserve(
        Math.min(Block.SIZE, (limit - from) * (bytes / count + 8)) + (touch(from, limit) & 1));
    int i = from;
    for (; i < limit && out.length() < 2 * Block.SIZE; i++) {
      byte[] page = page(i);
      int start = LineRefs.start(sorted[i]);
      int length = LineRefs.length(sorted[i], page);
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

  private void openPage(int needed) {
    room = (int) Math.max(needed, Math.min(FULL_PAGE, Math.max(FIRST_PAGE, bytes / 4)));
    open = new ByteBuilder(room);
    pages.add(open);
  }

  /** Reading a little of every line first lets the cache misses overlap. */
  private int touch(int from, int to) {
    int touched = 0;
    for (int i = from; i < to; i++) {
      byte[] page = page(i);
      int start = LineRefs.start(sorted[i]);
      touched += page[start] + page[Math.min(start + 63, page.length - 1)];
    }
    return touched;
  }

  private boolean sameKey(int a, int b) {
    return KeyedLines.sameKey(
        page(a), LineRefs.start(sorted[a]), page(b), LineRefs.start(sorted[b]));
  }

  private byte[] page(int position) {
    return sortedPages[LineRefs.page(sorted[position])];
  }

  private int refer(int page, int length, int first) {
    byte[] data = sortedPages[page];
    int line = first;
    for (int at = 0; at < length; ) {
      int end = Words.indexOf(data, at, length, (byte) '\n') + 1;
      sorted[line++] = LineRefs.of(page, at, end - at);
      at = end;
    }
    return line;
  }
}

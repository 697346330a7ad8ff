package pigpipe.sort;

import pigpipe.data.Words;

/** A line of {@link LinePages} as one long: its page, its length, and its start within the page. */
final class LineRefs {
  private static final int MAX = 0xFFFF;

  private LineRefs() {}

  static long of(int page, int start, int length) {
    return (long) page << 32 | (long) Math.min(length, MAX) << 16 | start;
  }

  static int page(long line) {
    return (int) (line >>> 32);
  }

  static int start(long line) {
    return (int) line & MAX;
  }

  /** With the line feed. A line too long for its reference fills a page of its own. */
  static int length(long line, byte[] page) {
    int length = (int) line >>> 16;
    return length < MAX ? length : page.length - Words.PADDING;
  }
}

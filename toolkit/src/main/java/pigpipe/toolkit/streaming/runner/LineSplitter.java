package pigpipe.toolkit.streaming.runner;

import java.io.IOException;

/** Cuts the lines that a program prints into keys and values. */
final class LineSplitter {
  private final byte[] separator;
  private final int keyFields;
  private final Slice key = new Slice();
  private final Slice value = new Slice();

  /** With a negative number of key fields, the whole line is the key. */
  LineSplitter(byte[] separator, int keyFields) {
    this.separator = separator;
    this.keyFields = keyFields;
  }

  /** A line with too few separators is all key, and its value is empty. */
  void split(Slice line, PairSink sink) throws IOException {
    int cut = keyFields < 0 ? line.end : line.find(separator, line.start);
    for (int field = 1; field < keyFields && cut < line.end; field++) {
      cut = line.find(separator, cut + separator.length);
    }
    sink.accept(
        key.set(line.data, line.start, cut),
        value.set(line.data, Math.min(line.end, cut + separator.length), line.end));
  }
}

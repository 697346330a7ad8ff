package pigpipe.toolkit.streaming.runner;

import java.io.IOException;
import java.io.OutputStream;
import pigpipe.data.ByteBuilder;

/** Writes keys and values as lines, to a program or a part file. */
final class PairWriter implements PairSink {
  /** As large as Hadoop's, because it decides whether a program that stops reading is noticed. */
  private static final int BUFFER_SIZE = 128 * 1024;

  private final OutputStream out;
  private final Layout layout;
  private final ByteBuilder buffer = new ByteBuilder(BUFFER_SIZE);
  private long lines;

  /** What a line holds. The separator is always written, so it is empty unless both parts are. */
  record Layout(boolean hasKey, byte[] separator, boolean hasValue) {
    static final Layout KEY = new Layout(true, new byte[0], false);
    static final Layout VALUE = new Layout(false, new byte[0], true);

    static Layout both(byte[] separator) {
      return new Layout(true, separator, true);
    }
  }

  PairWriter(OutputStream out, Layout layout) {
    this.out = out;
    this.layout = layout;
  }

  @Override
  public void accept(Slice key, Slice value) throws IOException {
    if (buffer.length() >= BUFFER_SIZE) {
      flush();
    }
    if (layout.hasKey()) {
      key.appendTo(buffer);
      buffer.add(layout.separator());
    }
    if (layout.hasValue()) {
      value.appendTo(buffer);
    }
    buffer.add('\n');
    lines++;
  }

  long lines() {
    return lines;
  }

  void flush() throws IOException {
    out.write(buffer.data(), 0, buffer.length());
    out.flush();
    buffer.setLength(0);
  }
}

package pigpipe.format.hive;

import java.io.IOException;
import java.io.InputStream;
import pigpipe.data.ByteBuilder;

/** A stream without its first and last few lines. */
final class TrimmedLines extends InputStream {
  private static final int CHUNK = 1 << 16;
  private final InputStream in;
  private final int footer;
  private final ByteBuilder held = new ByteBuilder(CHUNK);
  private int header;
  private int position;

  /** The held bytes before this place are known not to be in the footer. */
  private int safe;

  private boolean ended;

  TrimmedLines(InputStream in, int header, int footer) {
    this.in = in;
    this.header = header;
    this.footer = footer;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    while (position >= safe && !ended) {
      fill();
    }
    if (position >= safe) {
      return -1;
    }
    int count = Math.min(length, safe - position);
    System.arraycopy(held.data(), position, bytes, offset, count);
    position += count;
    return count;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }

  private void fill() throws IOException {
    int kept = held.length() - position;
    System.arraycopy(held.data(), position, held.data(), 0, kept);
    held.setLength(kept);
    position = 0;
    byte[] data = held.reserve(CHUNK);
    int count = in.read(data, kept, CHUNK);
    ended = count < 0;
    held.setLength(kept + Math.max(count, 0));
    // Whether a last CR ends a line by itself is known only with the next byte.
    safe = held.length() - (count > 0 && data[held.length() - 1] == '\r' ? 1 : 0);
    for (; header > 0 && position < safe; position++) {
      header -= endsLine(position) ? 1 : 0;
    }
    for (int lines = 0;
        lines < footer && safe > position;
        lines += safe == position || endsLine(safe - 1) ? 1 : 0) {
      safe--;
    }
  }

  private boolean endsLine(int at) {
    byte[] data = held.data();
    return data[at] == '\n'
        || (data[at] == '\r' && (at + 1 == held.length() || data[at + 1] != '\n'));
  }
}

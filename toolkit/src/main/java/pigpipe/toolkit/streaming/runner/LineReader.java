package pigpipe.toolkit.streaming.runner;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Words;

/** Cuts a stream into lines as Hadoop does: at LF, CR or CRLF, unless a delimiter is given. */
final class LineReader {
  private static final int CHUNK = 64 * 1024;

  private final InputStream in;
  private final byte[] delimiter;
  private final ByteBuilder buffer = new ByteBuilder(2 * CHUNK);
  private final Slice unread = new Slice().set(buffer);
  private final Slice line = new Slice();
  private long position;
  private boolean exhausted;

  LineReader(InputStream in) {
    this(in, new byte[0]);
  }

  LineReader(InputStream in, byte[] delimiter) {
    this.in = in;
    this.delimiter = delimiter;
  }

  /** The number of bytes before the next line. */
  long position() {
    return position;
  }

  /** The next line without its end, good until the next call; null when there are no more. */
  @Nullable Slice next() throws IOException {
    // A line end counts only once all the bytes that might belong to it are in sight.
    int longestEnd = delimiter.length == 0 ? 2 : delimiter.length;
    int stop = findEnd(unread.start);
    while (stop + longestEnd > unread.end && !endsInLineFeed(stop) && !exhausted) {
      int searched = Math.max(0, stop - unread.start - longestEnd);
      fill();
      stop = findEnd(unread.start + searched);
    }
    if (unread.length() == 0) {
      return null;
    }
    int next = Math.min(unread.end, stop + lengthOfEnd(stop));
    line.set(unread.data, unread.start, stop);
    position += next - unread.start;
    unread.start = next;
    return line;
  }

  private int findEnd(int from) {
    if (delimiter.length > 0) {
      return unread.find(delimiter, from);
    }
    for (int at = from; at < unread.end; at += Long.BYTES) {
      long word = Words.get(unread.data, at);
      long ends = Words.matches(word, Words.ONES * '\n') | Words.matches(word, Words.ONES * '\r');
      if (ends != 0) {
        return Math.min(unread.end, at + Long.numberOfTrailingZeros(ends) / Byte.SIZE);
      }
    }
    return unread.end;
  }

  private boolean endsInLineFeed(int stop) {
    return delimiter.length == 0 && stop < unread.end && unread.data[stop] == '\n';
  }

  private int lengthOfEnd(int stop) {
    if (delimiter.length > 0) {
      return delimiter.length;
    }
    return unread.data[stop] == '\r' && endsInLineFeed(stop + 1) ? 2 : 1;
  }

  private void fill() throws IOException {
    if (unread.start > 0) {
      buffer.setLength(0);
      unread.appendTo(buffer);
    }
    int count = in.read(buffer.reserve(CHUNK), buffer.length(), CHUNK);
    exhausted = count < 0;
    buffer.setLength(buffer.length() + Math.max(count, 0));
    unread.set(buffer);
  }
}

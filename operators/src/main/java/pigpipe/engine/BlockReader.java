package pigpipe.engine;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import pigpipe.data.ByteBuilder;
import pigpipe.error.Failure;

/** Cuts a stream into blocks of whole lines. When input is slow, it gives what has arrived. */
public final class BlockReader {
  private final InputStream in;
  private final String name;
  private final boolean crEndsLine;
  private final ByteBuilder rest = new ByteBuilder(0);
  private boolean ended;

  public BlockReader(InputStream in, String name, boolean crEndsLine) {
    this.in = in;
    this.name = name;
    this.crEndsLine = crEndsLine;
  }

  /** The next block, read into the given buffer; null at the end. */
  public @Nullable Block next(ByteBuilder buffer) {
    buffer.setLength(0);
    buffer.add(rest.data(), 0, rest.length());
    rest.setLength(0);
    try {
      int cut = 0;
      while (!ended && (cut == 0 || (buffer.length() < Block.SIZE / 2 && in.available() > 0))) {
        int searched = Math.max(cut, buffer.length() - 1);
        Block.checkLineLength(buffer.length() - cut, name);
        int count = in.read(buffer.reserve(Block.SIZE), buffer.length(), Block.SIZE);
        ended = count < 0;
        buffer.setLength(buffer.length() + Math.max(0, count));
        cut = Math.max(cut, afterLastLineEnd(buffer, searched));
      }
      if (ended && cut < buffer.length()) {
        cut = buffer.add('\n').length();
      }
      rest.add(buffer.data(), cut, buffer.length());
      return cut == 0 ? null : new Block(buffer.data(), 0, cut);
    } catch (IOException e) {
      throw Failure.io("read " + name, e);
    }
  }

  private int afterLastLineEnd(ByteBuilder buffer, int from) {
    byte[] data = buffer.data();
    for (int at = buffer.length() - 1; at >= from; at--) {
      // A CR at the very end may be half of a CRLF.
      if (data[at] == '\n' || (crEndsLine && data[at] == '\r' && at < buffer.length() - 1)) {
        return at + 1;
      }
    }
    return 0;
  }
}

package pigpipe.sort;

import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import pigpipe.data.ByteBuilder;
import pigpipe.engine.Block;
import pigpipe.engine.BlockReader;
import pigpipe.error.Failure;

/** Cuts a stream of sorted lines where the key changes. */
final class StreamedLines implements KeyedLines {
  private final InputStream in;
  private final String name;
  private final BlockReader reader;
  private final ByteBuilder buffer = new ByteBuilder(Block.SIZE);

  /** Held by a stretch that goes on reading the stream until its one long key ends. */
  private final Semaphore stream = new Semaphore(1);

  /** The lines of the last key seen, which may have more. */
  private ByteBuilder open = new ByteBuilder(0);

  /** Whole lines; the last key may go on in the next block unless {@code complete}. */
  private record Piece(Block block, boolean complete) {}

  StreamedLines(InputStream in, String name) {
    this.in = in;
    this.name = name;
    this.reader = new BlockReader(in, name, false);
  }

  @Override
  public @Nullable Stretch next() {
    stream.acquireUninterruptibly();
    Piece first = readPiece();
    if (first.complete()) {
      stream.release();
      return first.block().isEmpty() ? null : visitor -> visitor.accept(first.block());
    }
    return visitor -> {
      try {
        Piece piece = first;
        visitor.accept(piece.block());
        while (!piece.complete()) {
          piece = readPiece();
          visitor.accept(piece.block());
        }
      } finally {
        stream.release();
      }
    };
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw Failure.io("read " + name, e);
    }
  }

  private Piece readPiece() {
    ByteBuilder lines = open;
    while (true) {
      Block more = reader.next(buffer);
      if (more == null) {
        return split(lines, lines.length(), true);
      }
      lines.add(more.data(), more.from(), more.to());
      int lastLine = startOfLine(lines.data(), lines.length());
      int lastKey = startOfKey(lines.data(), lastLine);
      if (lastKey > 0) {
        return split(lines, lastKey, true);
      }
      if (lastLine >= Block.SIZE) {
        return split(lines, lastLine, false);
      }
    }
  }

  private Piece split(ByteBuilder lines, int cut, boolean complete) {
    open = new ByteBuilder(0).add(lines.data(), cut, lines.length());
    return new Piece(new Block(lines.data(), 0, cut), complete);
  }

  private static int startOfKey(byte[] data, int line) {
    int start = line;
    while (start > 0) {
      int previous = startOfLine(data, start);
      if (!KeyedLines.sameKey(data, previous, data, line)) {
        break;
      }
      start = previous;
    }
    return start;
  }

  /** Where the line starts whose line feed is just before {@code end}. */
  private static int startOfLine(byte[] data, int end) {
    int at = end - 1;
    while (at > 0 && data[at - 1] != '\n') {
      at--;
    }
    return at;
  }
}

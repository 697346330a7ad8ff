package pigpipe.engine;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import pigpipe.data.ByteBuilder;
import pigpipe.error.Failure;

/** Reads the blocks of a regular file in any order, so that threads need not take turns at it. */
public final class FileBlocks implements AutoCloseable {
  /** Read with each block, in the hope that its last line ends within it. */
  private static final int OVERLAP = 1 << 10;

  private final FileChannel channel;
  private final String name;
  private final long size;
  private final boolean crEndsLine;

  public FileBlocks(Path file, boolean crEndsLine) {
    this.name = file.toString();
    this.crEndsLine = crEndsLine;
    try {
      channel = FileChannel.open(file);
      size = channel.size();
    } catch (IOException e) {
      throw Failure.io("read " + name, e);
    }
  }

  public long count() {
    return (size + Block.SIZE - 1) / Block.SIZE;
  }

  /** The lines that start within the numbered stretch of the file. There may be none. */
  public Block read(long number, ByteBuilder buffer) {
    int lead = number == 0 ? 0 : 1;
    long offset = number * Block.SIZE - lead;
    buffer.setLength(0);
    fill(buffer, offset, lead + Block.SIZE + OVERLAP);
    int stretch = Math.min(buffer.length(), lead + Block.SIZE);
    int from = lead == 0 ? 0 : afterLineEnd(buffer, 0, stretch - 1);
    if (from < 0) {
      return new Block(buffer.data(), 0, 0);
    }
    int searched = stretch - 1;
    while (true) {
      int to = afterLineEnd(buffer, searched, buffer.length() - 1);
      if (to >= 0) {
        return new Block(buffer.data(), from, to);
      }
      searched = buffer.length() - 1;
      Block.checkLineLength(searched - from, name);
      if (fill(buffer, offset, Block.SIZE) == 0) {
        if (buffer.data()[searched] != '\n') {
          buffer.add('\n');
        }
        return new Block(buffer.data(), from, buffer.length());
      }
    }
  }

  @Override
  public void close() {
    try {
      channel.close();
    } catch (IOException e) {
      throw Failure.io("read " + name, e);
    }
  }

  /** The position after the first line end in a range, or -1. Looks one byte past the range. */
  private int afterLineEnd(ByteBuilder buffer, int from, int to) {
    byte[] data = buffer.data();
    for (int at = from; at < to; at++) {
      if (data[at] == '\n' || (crEndsLine && data[at] == '\r' && data[at + 1] != '\n')) {
        return at + 1;
      }
    }
    return -1;
  }

  /** Appends what follows the buffer's bytes, which start at {@code offset} in the file. */
  private int fill(ByteBuilder buffer, long offset, int wanted) {
    int before = buffer.length();
    int count = (int) Math.min(wanted, size - offset - before);
    var target = ByteBuffer.wrap(buffer.reserve(count), before, count);
    try {
      while (target.hasRemaining()) {
        if (channel.read(target, offset + target.position()) < 0) {
          throw Failure.run(name + " became shorter while it was being read");
        }
      }
    } catch (IOException e) {
      throw Failure.io("read " + name, e);
    }
    buffer.setLength(before + count);
    return count;
  }
}

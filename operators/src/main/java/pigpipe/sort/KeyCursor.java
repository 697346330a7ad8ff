package pigpipe.sort;

import java.nio.file.Path;
import java.util.Arrays;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Words;
import pigpipe.engine.Block;
import pigpipe.engine.FileBlocks;

/**
 * A place among the lines of a file that is in the order of its first field. It only moves forward.
 */
public final class KeyCursor implements AutoCloseable {
  private final FileBlocks file;
  private final ByteBuilder buffer = new ByteBuilder(0);
  private Block block = new Block(new byte[0], 0, 0);
  private long number = -1;
  private int start;
  private int end;

  public KeyCursor(Path path) {
    file = new FileBlocks(path, false);
  }

  /** Goes to the first line that starts in a block or after it; false if there is none. */
  public boolean start(long firstBlock) {
    for (number = firstBlock; number < file.count(); number++) {
      block = file.read(number, buffer);
      if (!block.isEmpty()) {
        return moveTo(block.from());
      }
    }
    return false;
  }

  /** Goes to the next line; false at the end. */
  public boolean advance() {
    return end + 1 < block.to() ? moveTo(end + 1) : start(number + 1);
  }

  /** Goes on to the first line whose key is not below this one; false if there is none. */
  public boolean skipTo(byte[] key) {
    boolean more = number >= 0 && number < file.count();
    // Most keys are near the last. One that is not in this block or the next is searched for.
    for (long near = number + 1; more && number <= near && compareTo(key) < 0; ) {
      more = advance();
    }
    if (number < 0 || (more && compareTo(key) < 0)) {
      more = start(lastBlockBelow(key));
    }
    while (more && compareTo(key) < 0) {
      more = advance();
    }
    return more;
  }

  /** The key of the file's last line. The cursor is at the end afterwards. */
  public byte[] lastKey() {
    long last = file.count() - 1;
    while (!start(last)) {
      last--;
    }
    byte[] key;
    do {
      key = Arrays.copyOfRange(data(), start, keyEnd());
    } while (advance());
    return key;
  }

  /** Compares this line's key with another. */
  public int compareTo(byte[] key) {
    return Arrays.compareUnsigned(data(), start, keyEnd(), key, 0, key.length);
  }

  public byte[] data() {
    return block.data();
  }

  public int lineStart() {
    return start;
  }

  public int lineEnd() {
    return end;
  }

  @Override
  public void close() {
    file.close();
  }

  private long lastBlockBelow(byte[] key) {
    long low = Math.max(0, number);
    long high = file.count() - 1;
    while (low < high) {
      long middle = (low + high + 1) >>> 1;
      if (start(middle) && compareTo(key) < 0) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private boolean moveTo(int line) {
    start = line;
    end = Words.indexOf(data(), line, block.to(), (byte) '\n');
    return true;
  }

  private int keyEnd() {
    return Words.indexOf(data(), start, end, (byte) '\t');
  }
}

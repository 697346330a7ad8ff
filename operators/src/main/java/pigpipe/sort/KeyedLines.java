package pigpipe.sort;

import java.io.InputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pigpipe.engine.Block;

/** Lines whose first field is a key, handed out in stretches that never part the lines of a key. */
public interface KeyedLines extends AutoCloseable {
  /** Lines that some other program has sorted. */
  static KeyedLines of(InputStream in, String name) {
    return new StreamedLines(in, name);
  }

  /** Whether the lines at two places have the same first field. */
  static boolean sameKey(byte[] a, int startA, byte[] b, int startB) {
    for (int i = 0; ; i++) {
      boolean endA = a[startA + i] == '\t' || a[startA + i] == '\n';
      boolean endB = b[startB + i] == '\t' || b[startB + i] == '\n';
      if (endA || endB || a[startA + i] != b[startB + i]) {
        return endA && endB;
      }
    }
  }

  /** The next stretch, or null at the end. Each must be read, though not on this thread. */
  @Nullable Stretch next();

  @Override
  void close();

  /** Usually one block; any number when one key has many lines. The blocks are not reused. */
  @FunctionalInterface
  interface Stretch {
    void read(Consumer<Block> visitor);
  }
}

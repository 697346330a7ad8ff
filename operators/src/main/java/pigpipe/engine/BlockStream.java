package pigpipe.engine;

import java.io.InputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The bytes of some blocks, as a stream. */
public final class BlockStream extends InputStream {
  private final Supplier<@Nullable Block> blocks;
  private @Nullable Block block = new Block(new byte[0], 0, 0);
  private int at;

  /** {@code blocks} gives null at the end. */
  public BlockStream(Supplier<@Nullable Block> blocks) {
    this.blocks = blocks;
  }

  @Override
  public int read(byte[] target, int offset, int length) {
    while (block != null && at == block.to()) {
      block = blocks.get();
      at = block == null ? 0 : block.from();
    }
    if (block == null) {
      return -1;
    }
    int count = Math.min(length, block.to() - at);
    System.arraycopy(block.data(), at, target, offset, count);
    at += count;
    return count;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }
}

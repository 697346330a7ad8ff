package pigpipe.sort;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pigpipe.data.ByteBuilder;
import pigpipe.engine.Block;
import pigpipe.engine.Settings;

/** Blocks of lines kept in order to be read again: a few in memory, the rest on disk. */
public final class BlockStore {
  private static final int MAX_IN_MEMORY = 4 << 20;

  private final Settings settings;
  private final List<Page> pages = new ArrayList<>();
  private @Nullable TempFile file;
  private long bytes;

  /** In {@code block}, or else at {@code offset} in the file. */
  private record Page(@Nullable Block block, long offset, int length) {}

  public BlockStore(Settings settings) {
    this.settings = settings;
  }

  /** Takes the block over. It must start at the start of its array. */
  public void add(Block block) {
    bytes += block.to();
    if (bytes <= Math.min(MAX_IN_MEMORY, settings.memory() / 16)) {
      pages.add(new Page(block, 0, block.to()));
      return;
    }
    file = file == null ? new TempFile(settings.temp()) : file;
    long offset = file.allocate(block.to());
    file.write(offset, block.data(), block.to());
    pages.add(new Page(null, offset, block.to()));
  }

  public int count() {
    return pages.size();
  }

  public Block get(int number) {
    Page page = pages.get(number);
    if (page.block() != null) {
      return page.block();
    }
    var lines = new ByteBuilder(page.length());
    requireNonNull(file).read(page.offset(), page.length(), lines);
    return new Block(lines.data(), 0, lines.length());
  }

  public Iterable<Block> blocks() {
    return () -> IntStream.range(0, count()).mapToObj(this::get).iterator();
  }
}

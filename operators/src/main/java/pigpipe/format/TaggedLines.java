package pigpipe.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Words;
import pigpipe.engine.Block;
import pigpipe.engine.BlockReader;
import pigpipe.engine.BlockStream;
import pigpipe.engine.Settings;
import pigpipe.error.Failure;
import pigpipe.sort.BlockStore;
import pigpipe.type.Names;

/**
 * Serves a stream of lines {@code TAG:text} one tag after another. Lines that arrive while another
 * tag is being read wait on disk; in sorted input, read in order of tag, none does.
 */
final class TaggedLines {
  private final BlockReader reader;
  private final Settings settings;
  private final Map<String, BlockStore> waiting = new TreeMap<>();
  private final ByteBuilder buffer = new ByteBuilder(Block.SIZE);
  private Block block = new Block(new byte[0], 0, 0);
  private int at;
  private boolean sorted;

  TaggedLines(InputStream in, Settings settings) {
    this.reader = new BlockReader(in, "stdin", false);
    this.settings = settings;
  }

  void expect(String tag, boolean inputIsSorted) {
    sorted |= inputIsSorted;
    if (waiting.put(tag + ":", new BlockStore(settings)) != null) {
      throw Failure.usage("the tag " + tag + " is read twice")
          .hint("Read it once with --name, and give that name to each --from.");
    }
  }

  InputStream open(String tag) {
    String prefix = tag + ":";
    Iterator<Block> earlier = requireNonNull(waiting.remove(prefix)).blocks().iterator();
    return new BlockStream(() -> earlier.hasNext() ? earlier.next() : nextOf(prefix));
  }

  /** Fails on lines that no reader took. */
  void checkEnd() {
    if (sorted && hasLine()) {
      throw stray();
    }
  }

  private @Nullable Block nextOf(String prefix) {
    while (hasLine()) {
      int colon = Words.indexOf(block.data(), at, block.to(), (byte) ':');
      String found = new String(block.data(), at, Math.min(colon + 1, block.to()) - at, UTF_8);
      BlockStore other = waiting.get(found);
      if (found.equals(prefix)) {
        return takeLines(colon + 1 - at);
      }
      if (other == null) {
        throw stray();
      }
      if (sorted && found.compareTo(prefix) > 0) {
        return null;
      }
      other.add(takeLines(colon + 1 - at));
    }
    return null;
  }

  private boolean hasLine() {
    if (at == block.to()) {
      Block next = reader.next(buffer);
      if (next == null) {
        return false;
      }
      block = next;
      at = next.from();
    }
    return true;
  }

  /** The lines from here on that start as this one does, without that start. */
  private Block takeLines(int prefixLength) {
    byte[] data = block.data();
    int first = at;
    var lines = new ByteBuilder(0);
    while (at + prefixLength < block.to() && Words.equal(data, first, data, at, prefixLength)) {
      int end = Words.indexOf(data, at, block.to(), (byte) '\n') + 1;
      lines.add(data, at + prefixLength, end);
      at = end;
    }
    return new Block(lines.data(), 0, lines.length());
  }

  private Failure stray() {
    int end = Words.indexOf(block.data(), at, Math.min(block.to(), at + 60), (byte) '\n');
    String start = new String(block.data(), at, end - at, UTF_8);
    return Failure.run("nothing reads the line that starts " + Names.literal(start))
        .hint(
            "Each line needs a tag that a --from names. Sort a reducer's input with LC_ALL=C sort.");
  }
}

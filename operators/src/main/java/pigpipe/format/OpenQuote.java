package pigpipe.format;

import java.util.concurrent.CompletableFuture;
import pigpipe.data.ByteBuilder;
import pigpipe.engine.Block;
import pigpipe.text.QuotedIndex.Records;

/**
 * Hands a record that goes on past its block to the block after it. Each block is first scanned as
 * if it began with a record, so threads wait for each other only when that turns out wrong.
 */
final class OpenQuote {
  private final CompletableFuture<ByteBuilder> before;
  private final CompletableFuture<ByteBuilder> after = new CompletableFuture<>();

  private OpenQuote(CompletableFuture<ByteBuilder> before) {
    this.before = before;
  }

  static OpenQuote first() {
    return new OpenQuote(CompletableFuture.completedFuture(new ByteBuilder(0)));
  }

  OpenQuote next() {
    return new OpenQuote(after);
  }

  /** The records that end in this block. */
  Records scan(Block block, Scanner scanner, String input) {
    Records records = scanner.scan(block);
    ByteBuilder open = unclosed();
    Block text = block;
    if (open.length() > 0) {
      open.add(block.data(), block.from(), block.to());
      Block.checkLineLength(open.length(), input + ", where a quote may lack its partner,");
      if (!Scanner.hasQuote(block)) {
        after.complete(open);
        return scanner.scan(new Block(block.data(), 0, 0));
      }
      text = new Block(open.data(), 0, open.length());
      records = scanner.scan(text);
    }
    after.complete(new ByteBuilder(0).add(text.data(), records.end(), text.to()));
    return records;
  }

  /** The text that the blocks before this place have left inside a quote; usually none. */
  ByteBuilder unclosed() {
    return before.join();
  }
}

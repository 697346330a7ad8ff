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
  private final CompletableFuture<Rest> before;
  private final CompletableFuture<Rest> after = new CompletableFuture<>();

  /** {@code startsInput} holds until a first record has ended. */
  private record Rest(ByteBuilder text, boolean startsInput) {}

  private OpenQuote(CompletableFuture<Rest> before) {
    this.before = before;
  }

  static OpenQuote first() {
    return new OpenQuote(CompletableFuture.completedFuture(new Rest(new ByteBuilder(0), true)));
  }

  boolean startsInput() {
    return before.join().startsInput();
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
        after.complete(before.join());
        return scanner.scan(new Block(block.data(), 0, 0));
      }
      text = new Block(open.data(), 0, open.length());
      records = scanner.scan(text);
    }
    ByteBuilder rest = new ByteBuilder(0).add(text.data(), records.end(), text.to());
    after.complete(new Rest(rest, startsInput() && records.lines() == 0));
    return records;
  }

  /** The text that the blocks before this place have left inside a quote; usually none. */
  ByteBuilder unclosed() {
    return before.join().text();
  }
}

package pigpipe.engine;

import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.error.Failure;
import pigpipe.text.Fields;
import pigpipe.text.LineIndex;
import pigpipe.text.Lines;

/** Whole lines, each with its line end, in an array that has padding after them. */
public record Block(byte[] data, int from, int to) {
  /** Small enough to stay in a core's cache together with its index. */
  public static final int SIZE = 256 << 10;

  private static final int MAX_LINE = 1 << 30;

  /** Rows of text fields, as tab-separated lines. */
  public static Block of(Batch fields) {
    var lines = new ByteBuilder(0);
    Lines.write(fields, '\t', '\n', lines);
    return new Block(lines.data(), 0, lines.length());
  }

  /** The tab-separated fields of these lines, valid as long as the block is. */
  public Fields fields() {
    return new LineIndex((byte) '\t', false).scan(data, from, to);
  }

  public boolean isEmpty() {
    return from == to;
  }

  /** Refuses a line that cannot be held, before memory runs out. */
  public static void checkLineLength(long length, String input) {
    long limit = Math.min(MAX_LINE, Runtime.getRuntime().maxMemory() / 8);
    if (length > limit) {
      throw Failure.run(input + " has a line of more than " + (limit >> 20) + " MB")
          .hint("Check that it is text, with a line end after each row, or raise --memory.");
    }
  }
}

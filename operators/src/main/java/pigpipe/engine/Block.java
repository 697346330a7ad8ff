package pigpipe.engine;

import pigpipe.error.Failure;

/** Whole lines, each with its line end, in an array that has padding after them. */
public record Block(byte[] data, int from, int to) {
  /** Small enough to stay in a core's cache together with its index. */
  public static final int SIZE = 128 << 10;

  private static final int MAX_LINE = 1 << 30;

  public boolean isEmpty() {
    return from == to;
  }

  /** Refuses a line that cannot be held, before memory runs out. */
  public static void checkLineLength(long length, String input) {
    long limit = Math.min(MAX_LINE, Runtime.getRuntime().maxMemory() / 8);
    if (length > limit) {
      throw Failure.run(input + " has a line of more than " + (limit >> 20) + " MB")
          .hint("Check that it is a text file, with a line end after each row.");
    }
  }
}

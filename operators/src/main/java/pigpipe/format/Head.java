package pigpipe.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.function.Predicate;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Words;
import pigpipe.engine.Block;
import pigpipe.error.Failure;
import pigpipe.text.Fields;

/**
 * The first records of an input, read ahead. A pipe can be read only once, so {@code input} stands
 * in for the one that was given, and starts with those bytes again.
 */
public record Head(Input input, Fields rows) {
  private static final int CHUNK = 16 << 10;

  public static Head of(Input input, Syntax syntax) {
    return of(input, syntax, rows -> rows.size() > 0);
  }

  /** Reads until the rows are enough, or the input ends. It waits for no more than that. */
  public static Head of(Input input, Syntax syntax, Predicate<Fields> isEnough) {
    InputStream in = input.open();
    var bytes = new ByteBuilder(CHUNK);
    try {
      while (true) {
        Block.checkLineLength(bytes.length(), input.name());
        int wanted = Math.max(CHUNK, bytes.length());
        int count = in.read(bytes.reserve(wanted), bytes.length(), wanted);
        bytes.setLength(bytes.length() + Math.max(count, 0));
        Fields rows = new Scanner(syntax).scan(wholeLines(bytes, syntax, count < 0)).fields();
        if (count < 0 || isEnough.test(rows)) {
          return new Head(again(input, bytes, in), rows);
        }
      }
    } catch (IOException e) {
      throw Failure.io("read " + input.name(), e);
    }
  }

  private static Block wholeLines(ByteBuilder bytes, Syntax syntax, boolean ended) {
    byte[] data = Arrays.copyOf(bytes.data(), bytes.length() + 1 + Words.PADDING);
    int end = bytes.length();
    while (end > 0 && data[end - 1] != '\n' && !(syntax.crEndsLine() && data[end - 1] == '\r')) {
      end--;
    }
    if (ended && end < bytes.length()) {
      end = bytes.length();
      data[end++] = '\n';
    }
    return Scanner.withoutMark(new Block(data, 0, end));
  }

  private static Input again(Input input, ByteBuilder start, InputStream rest) throws IOException {
    if (input.isSeekable()) {
      rest.close();
      return input;
    }
    return input.readBy(
        () ->
            new SequenceInputStream(
                new ByteArrayInputStream(start.data(), 0, start.length()), rest));
  }
}

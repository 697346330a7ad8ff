package pigpipe.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Words;

/**
 * Finds the records and fields of a block of CSV, and copies them without their quotes. One
 * instance serves one thread, block after block.
 */
public final class QuotedIndex {
  private static final byte QUOTE = '"';

  private enum State {
    PLAIN,
    QUOTED,
    CLOSED
  }

  private final byte delimiter;
  private final QuoteRules rules;
  private final ByteBuilder unquoted = new ByteBuilder(0);
  private int[] bounds = new int[0];
  private int[] firsts = new int[1];
  private int[] firstLines = new int[1];

  private byte[] in = new byte[0];
  private byte[] out = new byte[0];
  private int at;
  private int length;
  private int boundCount;
  private int lines;
  private int malformedLine;

  /**
   * What a scan has found.
   *
   * @param firstLines the line on which each record starts, counted from 0; null if each has one
   * @param lines how many lines the records take
   * @param end where the records end; the rest of the block lies inside an open quote
   * @param malformedLine the first line with text after a closing quote, or -1
   */
  public record Records(
      Fields fields, int @Nullable [] firstLines, int lines, int end, int malformedLine) {
    public int lineOf(int row) {
      return firstLines == null ? row : firstLines[row];
    }
  }

  public QuotedIndex(byte delimiter, QuoteRules rules) {
    this.delimiter = delimiter;
    this.rules = rules;
  }

  /** Indexes whole lines. The result is valid until the next call. */
  public Records scan(byte[] data, int from, int to) {
    in = data;
    out = unquoted.reserve(to - from);
    if (bounds.length <= to - from) {
      bounds = new int[to - from + (to - from) / 8 + 1];
    }
    at = from;
    length = 0;
    lines = 0;
    malformedLine = -1;
    bounds[0] = -1;
    boundCount = 1;
    int rows = 0;
    int end = from;
    while (at < to && readRecord(to)) {
      if (++rows == firsts.length) {
        firsts = Arrays.copyOf(firsts, 2 * rows);
        firstLines = Arrays.copyOf(firstLines, 2 * rows);
      }
      firsts[rows] = boundCount - 1;
      firstLines[rows] = lines;
      end = at;
    }
    return new Records(
        fields(rows), Arrays.copyOf(firstLines, rows), firstLines[rows], end, malformedLine);
  }

  private Fields fields(int rows) {
    int[] widths = new int[rows];
    int widest = 0;
    for (int row = 0; row < rows; row++) {
      int last = firsts[row + 1];
      boolean dropsLast = rules == QuoteRules.CSV_LOADER && out[bounds[last]] == delimiter;
      widths[row] = last - firsts[row] - (dropsLast ? 1 : 0);
      widest = Math.max(widest, widths[row]);
    }
    // No format's delimiter is a line feed, so nobody takes these bytes for the lines as read.
    return new Fields(out, (byte) '\n', bounds, Arrays.copyOf(firsts, rows), widths, widest);
  }

  /** False if the block ends inside a quote. */
  private boolean readRecord(int to) {
    State state = State.PLAIN;
    int fieldStart = at;
    while (at < to) {
      int plainStart = at;
      copyOrdinaryBytes();
      if (state == State.CLOSED && rules == QuoteRules.STANDARD && at > plainStart) {
        dropSpacesAfterQuote(at - plainStart);
      }
      byte b = in[at++];
      if (b == QUOTE) {
        state = afterQuote(state, fieldStart);
      } else if (b == delimiter && state != State.QUOTED) {
        endField('\n');
        state = State.PLAIN;
        fieldStart = at;
      } else if (b != '\n' && b != '\r') {
        out[length++] = b;
      } else {
        boolean blank = at - 1 == fieldStart;
        int lineEnd = at - 1;
        at += b == '\r' && at < to && in[at] == '\n' ? 1 : 0;
        lines++;
        if (state == State.QUOTED && rules.spansLines()) {
          keepLineEnd(lineEnd);
        } else if (state == State.CLOSED && rules == QuoteRules.EXCEL_MULTILINE) {
          endField('\n');
          state = State.PLAIN;
          fieldStart = at;
        } else {
          endField(blank ? delimiter : (byte) '\n');
          return true;
        }
      }
    }
    return false;
  }

  /** Stops at a quote, a delimiter or a control byte. The block's last line end bounds the loop. */
  private void copyOrdinaryBytes() {
    long delimiters = Words.ONES * (delimiter & 0xFF);
    int from = at;
    int to = length;
    int count;
    do {
      long word = Words.get(in, from);
      Words.set(out, to, word);
      long found =
          Words.matches(word, Words.ONES * QUOTE)
              | Words.matches(word, delimiters)
              | Words.below(word, '\r' + 1);
      count = Long.numberOfTrailingZeros(found) >>> 3;
      from += count;
      to += count;
    } while (count == Long.BYTES);
    at = from;
    length = to;
  }

  private State afterQuote(State state, int fieldStart) {
    boolean doubled = in[at] == QUOTE;
    if (state == State.PLAIN) {
      return rules == QuoteRules.STANDARD ? openAtStart(fieldStart) : openAnywhere(doubled);
    }
    if (state == State.CLOSED && rules == QuoteRules.STANDARD) {
      noteMalformed();
      return state;
    }
    if (doubled || state == State.CLOSED) {
      out[length++] = QUOTE;
      at += doubled ? 1 : 0;
      return doubled ? state : State.QUOTED;
    }
    return in[at] == '\n' || in[at] == '\r' ? State.PLAIN : State.CLOSED;
  }

  /** People type a space after the comma, so spaces may come before the quote. */
  private State openAtStart(int fieldStart) {
    for (int i = fieldStart; i < at - 1; i++) {
      if (in[i] != ' ') {
        out[length++] = QUOTE;
        return State.PLAIN;
      }
    }
    length -= at - 1 - fieldStart;
    return State.QUOTED;
  }

  private State openAnywhere(boolean doubled) {
    if (doubled && rules != QuoteRules.CSV_LOADER && length > bounds[boundCount - 1] + 1) {
      out[length++] = QUOTE;
      at++;
      return State.PLAIN;
    }
    return State.QUOTED;
  }

  private void dropSpacesAfterQuote(int count) {
    for (int i = 0; i < count; i++) {
      if (out[--length] != ' ') {
        noteMalformed();
      }
    }
  }

  /** Pig reads lines first, so every line end inside its quotes becomes a line feed. */
  private void keepLineEnd(int start) {
    if (rules == QuoteRules.STANDARD) {
      System.arraycopy(in, start, out, length, at - start);
      length += at - start;
    } else {
      out[length++] = '\n';
    }
  }

  /** The byte after a field is free, and so marks a last field that had no text: a delimiter. */
  private void endField(int mark) {
    out[length] = (byte) mark;
    bounds[boundCount++] = length++;
  }

  private void noteMalformed() {
    malformedLine = malformedLine < 0 ? lines : malformedLine;
  }
}

package pigpipe.text.regex;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import pigpipe.data.BytesVector;
import pigpipe.text.Utf8;

/**
 * As {@link Matcher}, on one row of a column at a time. Positions are offsets into the column's
 * bytes.
 */
public final class ByteMatcher {
  private final Matcher general;
  private final @Nullable StepMatcher simple;
  private final AsciiView view = new AsciiView();
  private final int[] marks;
  private int start;
  private int end;

  /** For text that is not ASCII, the offset of each UTF-16 unit. */
  private int @Nullable [] offsets;

  ByteMatcher(Matcher general, Step @Nullable [] steps) {
    this.general = general;
    marks = new int[2 * general.groupCount() + 2];
    simple = steps == null ? null : new StepMatcher(steps, marks);
  }

  public ByteMatcher reset(BytesVector text, int row) {
    start = text.starts()[row];
    end = text.ends()[row];
    if (simple != null) {
      simple.reset(text.data(), start, end);
    } else if (Utf8.isAscii(text.data(), start, end)) {
      offsets = null;
      view.data = text.data();
      general.reset(view);
    } else {
      String decoded = text.string(row);
      offsets = offsetsOf(decoded);
      general.reset(decoded);
    }
    return this;
  }

  public boolean matches() {
    return simple != null ? simple.matches() : mark(general.matches());
  }

  public boolean find() {
    return simple != null ? simple.find() : mark(general.find());
  }

  public int groupCount() {
    return marks.length / 2 - 1;
  }

  /** Where a group of the last match starts; -1 if it took no part. */
  public int start(int group) {
    return marks[2 * group];
  }

  public int end(int group) {
    return marks[2 * group + 1];
  }

  private boolean mark(boolean found) {
    for (int i = 0; found && i < marks.length; i++) {
      int unit = i % 2 == 0 ? general.start(i / 2) : general.end(i / 2);
      marks[i] = unit < 0 ? -1 : offsets == null ? start + unit : offsets[unit];
    }
    return found;
  }

  /** A position inside a surrogate pair moves to the pair's end, so that ranges stay valid text. */
  private int[] offsetsOf(String text) {
    int[] table = new int[text.length() + 1];
    table[0] = start;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int bytes =
          c < 0x80
              ? 1
              : c < 0x800
                  ? 2
                  : Character.isHighSurrogate(c) ? 4 : Character.isLowSurrogate(c) ? 0 : 3;
      table[i + 1] = table[i] + bytes;
    }
    return table;
  }

  private final class AsciiView implements CharSequence {
    private byte[] data = new byte[0];

    @Override
    public int length() {
      return end - start;
    }

    @Override
    public char charAt(int index) {
      return (char) data[start + index];
    }

    @Override
    public String subSequence(int from, int to) {
      return new String(data, start + from, to - from, US_ASCII);
    }

    @Override
    public String toString() {
      return subSequence(0, length());
    }
  }
}

package pigpipe.function;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import pigpipe.data.BagVector;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.Rows;
import pigpipe.data.TupleVector;
import pigpipe.data.Vector;
import pigpipe.type.Type;

/** Collects, for each row of a text column, ranges of its bytes; gives them as bags or tuples. */
public final class Pieces {
  private final BytesVector whole;
  private final byte[] data;
  private final int[] firsts;
  private boolean @Nullable [] nullRows;
  private boolean anyNullPiece;
  private int[] bounds;
  private int length;
  private int row;

  public Pieces(BytesVector text) {
    whole = text;
    data = text.data();
    firsts = new int[text.size() + 1];
    bounds = new int[8 * text.size() + 2];
  }

  /** Adds a piece to the current row; a start of -1 adds a null. */
  public void add(int start, int end) {
    reserve(2);
    bounds[length++] = start;
    bounds[length++] = end;
    anyNullPiece |= start < 0;
  }

  /**
   * Adds each run of bytes that are not delimiters. {@code inWord} is 1 for those and 0 for these.
   */
  public void addWords(int start, int end, byte[] inWord) {
    reserve(end - start + 2);
    int[] out = bounds;
    int count = length;
    int previous = 0;
    // Every position is written, and kept only if it is a boundary: a branch would mispredict.
    for (int at = start; at < end; at++) {
      int current = inWord[data[at] & 0xFF];
      out[count] = at;
      count += current ^ previous;
      previous = current;
    }
    out[count] = end;
    length = count + previous;
  }

  /** Adds the pieces between the delimiters, empty ones included. */
  public void addSplit(int start, int end, byte delimiter) {
    reserve(2 * (end - start) + 2);
    int[] out = bounds;
    int count = length;
    out[count] = start;
    // As in addWords, every position is written and few are kept.
    for (int at = start; at < end; at++) {
      out[count + 1] = at;
      out[count + 2] = at + 1;
      count += ((((data[at] ^ delimiter) & 0xFF) - 1) >> 31) & 2;
    }
    out[count + 1] = end;
    length = count + 2;
  }

  /** How many pieces the current row has. */
  public int count() {
    return length / 2 - firsts[row];
  }

  public void dropEmptyTail() {
    while (count() > 0 && bounds[length - 2] == bounds[length - 1]) {
      length -= 2;
    }
  }

  public void endRow() {
    firsts[++row] = length / 2;
  }

  public void addNullRow() {
    if (nullRows == null) {
      nullRows = new boolean[firsts.length - 1];
    }
    nullRows[row] = true;
    endRow();
  }

  /** Each row's pieces as a bag with one in each tuple. */
  public Vector toBags(Type type) {
    int[] starts = new int[length / 2];
    int[] ends = new int[length / 2];
    for (int i = 0; i < starts.length; i++) {
      starts[i] = bounds[2 * i];
      ends[i] = bounds[2 * i + 1];
    }
    return new BagVector(
        type,
        Batch.of(text(starts, ends, anyNullPiece)),
        Arrays.copyOf(firsts, row),
        Arrays.copyOfRange(firsts, 1, row + 1),
        nullRows);
  }

  /** Each row's pieces as a tuple. */
  public Vector toTuples(Type type) {
    int[] widths = new int[row];
    int widest = 0;
    for (int i = 0; i < row; i++) {
      widths[i] = firsts[i + 1] - firsts[i];
      widest = Math.max(widest, widths[i]);
    }
    return new TupleVector(type, new Fields(widest, Rows.unlessAll(widths, widest)), nullRows);
  }

  /** Each row's piece at a position; null where there is none. */
  public BytesVector column(int index, int[] rows) {
    int[] starts = new int[rows.length];
    int[] ends = new int[rows.length];
    int signs = 0;
    for (int i = 0; i < rows.length; i++) {
      int piece = firsts[rows[i]] + index;
      boolean exists = piece < firsts[rows[i] + 1];
      starts[i] = exists ? bounds[2 * piece] : -1;
      ends[i] = exists ? bounds[2 * piece + 1] : -1;
      signs |= starts[i];
    }
    return text(starts, ends, signs < 0);
  }

  private BytesVector text(int[] starts, int[] ends, boolean anyNull) {
    boolean[] nulls = anyNull ? new boolean[starts.length] : null;
    for (int i = 0; nulls != null && i < starts.length; i++) {
      nulls[i] = starts[i] < 0;
      starts[i] = Math.max(starts[i], 0);
      ends[i] = Math.max(ends[i], 0);
    }
    return whole.within(starts, ends, nulls).as(Type.CHARARRAY);
  }

  private void reserve(int more) {
    if (length + more > bounds.length) {
      bounds = Arrays.copyOf(bounds, Math.max(length + more, 2 * bounds.length));
    }
  }

  private final class Fields extends Batch {
    private final int @Nullable [] widths;

    Fields(int widest, int @Nullable [] widths) {
      super(row, widest);
      this.widths = widths;
    }

    @Override
    public int @Nullable [] widths() {
      return widths;
    }

    @Override
    protected Vector load(int index, int[] rows) {
      return Pieces.this.column(index, rows);
    }
  }
}

package pigpipe.text;

import java.util.ArrayList;
import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.Words;
import pigpipe.type.Type;

/** Joins columns of text into lines. */
public final class Lines {
  /** In place of a separator or terminator: write nothing. */
  public static final int NONE = -1;

  /** What {@link Words#copy} may overwrite after a field. */
  private static final int SLACK = 16;

  private Lines() {}

  /**
   * Appends a line for each row of a batch of text, and returns where each line ends. The lines are
   * laid out with slack between them, filled a column at a time, and then closed up.
   */
  public static int[] write(Batch fields, int separator, int terminator, ByteBuilder out) {
    int[] widths = fields.widths();
    List<BytesVector> columns = columns(fields, widths == null ? separator : NONE);
    if (columns.size() == 1 && widths == null) {
      BytesVector lines = columns.get(0);
      out.reserve(lines.totalLength() + lines.size());
      return closeUp(lines.data(), lines.starts(), lines.ends(), terminator, out);
    }
    int gap = separator == NONE ? 0 : 1;
    int[] starts = new int[fields.size()];
    long total = (long) (SLACK + gap * columns.size()) * starts.length;
    for (BytesVector column : columns) {
      total += addLengths(column.starts(), column.ends(), starts);
    }
    byte[] target = out.reserve(total);
    layOut(starts, out.length(), SLACK + gap * columns.size());
    int[] ends = starts.clone();
    for (int c = 0; c < columns.size(); c++) {
      BytesVector column = columns.get(c);
      int[] before = widths == null ? null : ends.clone();
      fill(
          column.data(),
          column.starts(),
          column.ends(),
          target,
          ends,
          (byte) separator,
          c == 0 ? 0 : gap);
      if (widths != null && before != null) {
        undoShortRows(widths, c, before, ends);
      }
    }
    return closeUp(target, starts, ends, terminator, out);
  }

  /** Each row's fields as one value. Null fields count as empty. */
  public static BytesVector join(Batch fields, int separator, Type type) {
    var out = new ByteBuilder(0);
    int[] ends = write(fields, separator, NONE, out);
    return BytesVector.packed(type, out.data(), ends, null);
  }

  /** Columns that still lie side by side as they were read, with this separator, become one. */
  private static List<BytesVector> columns(Batch fields, int separator) {
    var columns = new ArrayList<BytesVector>();
    BytesVector last = null;
    for (int c = 0; c < fields.width(); c++) {
      var next = (BytesVector) fields.column(c);
      if (last != null && separator != NONE && adjoin(last, next, (byte) separator)) {
        last = new BytesVector(Type.BYTEARRAY, last.data(), last.starts(), next.ends(), null);
        columns.set(columns.size() - 1, last);
      } else {
        last = next;
        columns.add(next);
      }
    }
    return columns;
  }

  private static boolean adjoin(BytesVector left, BytesVector right, byte separator) {
    byte[] data = left.data();
    int[] ends = left.ends();
    int[] starts = right.starts();
    int row = 0;
    while (row < ends.length && ends[row] + 1 == starts[row] && data[ends[row]] == separator) {
      row++;
    }
    return row == ends.length && data == right.data();
  }

  private static long addLengths(int[] starts, int[] ends, int[] lengths) {
    long total = 0;
    for (int row = 0; row < lengths.length; row++) {
      lengths[row] += ends[row] - starts[row];
      total += ends[row] - starts[row];
    }
    return total;
  }

  /** Turns lengths into starts. */
  private static void layOut(int[] lines, int first, int extra) {
    int at = first;
    for (int row = 0; row < lines.length; row++) {
      int length = lines[row];
      lines[row] = at;
      at += length + extra;
    }
  }

  private static void fill(
      byte[] data,
      int[] starts,
      int[] ends,
      byte[] target,
      int[] cursors,
      byte separator,
      int gap) {
    for (int row = 0; row < cursors.length; row++) {
      int at = cursors[row];
      int length = ends[row] - starts[row];
      target[at] = separator;
      Words.copy(data, starts[row], target, at + gap, length);
      cursors[row] = at + gap + length;
    }
  }

  private static void undoShortRows(int[] widths, int column, int[] before, int[] cursors) {
    for (int row = 0; row < cursors.length; row++) {
      cursors[row] = column < widths[row] ? cursors[row] : before[row];
    }
  }

  private static int[] closeUp(
      byte[] data, int[] starts, int[] ends, int terminator, ByteBuilder out) {
    byte[] target = out.data();
    int at = out.length();
    int gap = terminator == NONE ? 0 : 1;
    int[] lineEnds = new int[starts.length];
    for (int row = 0; row < starts.length; row++) {
      int length = ends[row] - starts[row];
      Words.copy(data, starts[row], target, at, length);
      target[at + length] = (byte) terminator;
      at += length + gap;
      lineEnds[row] = at;
    }
    out.setLength(at);
    return lineEnds;
  }
}

package pigpipe.text;

import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.Words;
import pigpipe.type.Type;

/** Joins columns of text into lines. */
public final class Lines {
  /** In place of a separator or terminator: write nothing. */
  public static final int NONE = -1;

  private Lines() {}

  /** Appends a line for each row of a batch of text, and returns where each line ends. */
  public static int[] write(Batch fields, int separator, int terminator, ByteBuilder out) {
    int width = fields.width();
    byte[][] data = new byte[width][];
    int[][] starts = new int[width][];
    int[][] ends = new int[width][];
    long length = (width + 1L) * fields.size();
    for (int c = 0; c < width; c++) {
      var column = (BytesVector) fields.column(c);
      data[c] = column.data();
      starts[c] = column.starts();
      ends[c] = column.ends();
      length += column.totalLength();
    }
    byte[] target = out.reserve(length);
    int at = out.length();
    int gap = separator == NONE ? 0 : 1;
    int[] widths = fields.widths();
    int[] lineEnds = new int[fields.size()];
    for (int row = 0; row < lineEnds.length; row++) {
      int count = widths == null ? width : widths[row];
      for (int c = 0; c < count; c++) {
        int start = starts[c][row];
        int size = ends[c][row] - start;
        Words.copy(data[c], start, target, at, size);
        target[at + size] = (byte) separator;
        at += size + gap;
      }
      at -= count == 0 ? 0 : gap;
      target[at] = (byte) terminator;
      at += terminator == NONE ? 0 : 1;
      lineEnds[row] = at;
    }
    out.setLength(at);
    return lineEnds;
  }

  /** Each row's fields as one value. Null fields count as empty. */
  public static BytesVector join(Batch fields, int separator, Type type) {
    var out = new ByteBuilder(0);
    int[] ends = write(fields, separator, NONE, out);
    return BytesVector.packed(type, out.data(), ends, null);
  }
}

package pigpipe.text;

import java.util.Arrays;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.DecimalVector;
import pigpipe.data.DoubleVector;
import pigpipe.data.LongVector;
import pigpipe.data.NumberVector;
import pigpipe.data.ObjectVector;
import pigpipe.data.TextBuilder;
import pigpipe.data.Vector;
import pigpipe.data.Words;
import pigpipe.type.Kind;
import pigpipe.type.Type;

/** Prints a column as Pig does. Null rows stay null. */
public final class ColumnPrinter {
  private ColumnPrinter() {}

  public static BytesVector print(Vector column) {
    if (column instanceof BytesVector text) {
      return text;
    }
    BytesVector digits = column instanceof NumberVector numbers ? numbers.digits() : null;
    if (digits != null
        && !hasLeadingZero(digits)
        && (!(column instanceof DoubleVector reals) || isShortest(reals.values(), digits))) {
      return digits.within(digits.starts(), digits.ends(), column.nulls()).as(Type.CHARARRAY);
    }
    Kind kind = column.type().kind();
    if (column instanceof ObjectVector || !kind.isNumber() || kind == Kind.FLOAT) {
      return boxed(column);
    }
    byte[] data = new ByteBuilder(0).reserve(estimate(column));
    int[] ends = new int[column.size()];
    if (column instanceof LongVector longs) {
      data = integers(longs, data, ends);
    } else if (column instanceof DoubleVector doubles) {
      data = doubles(doubles, data, ends);
    } else {
      data = decimals((DecimalVector) column, data, ends);
    }
    return BytesVector.packed(Type.CHARARRAY, data, ends, column.nulls());
  }

  /** Whether a number starts with a point, or with a zero that another digit follows. */
  private static boolean hasLeadingZero(BytesVector digits) {
    byte[] data = digits.data();
    int[] starts = digits.starts();
    int[] ends = digits.ends();
    for (int row = 0; row < starts.length; row++) {
      int at = starts[row] + (data[starts[row]] == '-' ? 1 : 0);
      if (data[at] <= '0' && at + 1 < ends[row] && (data[at] == '.' || data[at + 1] != '.')) {
        return true;
      }
    }
    return false;
  }

  /** Whether each double is written as Java would: 15 digits name only one double. */
  private static boolean isShortest(double[] values, BytesVector digits) {
    byte[] data = digits.data();
    int[] starts = digits.starts();
    int[] ends = digits.ends();
    for (int row = 0; row < starts.length; row++) {
      int end = ends[row];
      double size = Math.abs(values[row]);
      if (end > starts[row]
          && (end - starts[row] > 16
              || size >= 1e7
              || (size < 1e-3 && size != 0)
              || (data[end - 1] == '0' && data[end - 2] != '.'))) {
        return false;
      }
    }
    return true;
  }

  private static long estimate(Vector column) {
    return 8L * column.size() + NumberPrinter.MAX_LENGTH;
  }

  private static byte[] integers(LongVector column, byte[] first, int[] ends) {
    byte[] data = first;
    long[] values = column.values();
    int at = 0;
    for (int row = 0; row < ends.length; row++) {
      data = withRoom(data, at);
      at = column.isNull(row) ? at : NumberPrinter.print(values[row], data, at);
      ends[row] = at;
    }
    return data;
  }

  private static byte[] doubles(DoubleVector column, byte[] first, int[] ends) {
    byte[] data = first;
    double[] values = column.values();
    int at = 0;
    for (int row = 0; row < ends.length; row++) {
      data = withRoom(data, at);
      at = column.isNull(row) ? at : NumberPrinter.print(values[row], data, at);
      ends[row] = at;
    }
    return data;
  }

  private static byte[] decimals(DecimalVector column, byte[] first, int[] ends) {
    byte[] data = first;
    int at = 0;
    for (int row = 0; row < ends.length; row++) {
      data = withRoom(data, at);
      if (!column.isNull(row)) {
        at = NumberPrinter.print(column.unscaled()[row], column.scales()[row], data, at);
      }
      ends[row] = at;
    }
    return data;
  }

  private static byte[] withRoom(byte[] data, int used) {
    boolean full = used + NumberPrinter.MAX_LENGTH + Words.PADDING > data.length;
    return full ? Arrays.copyOf(data, 2 * data.length) : data;
  }

  private static BytesVector boxed(Vector column) {
    var text = new TextBuilder(column.size());
    for (int row = 0; row < column.size(); row++) {
      if (column.isNull(row)) {
        text.addNull();
      } else {
        ValuePrinter.print(column.get(row), text.bytes());
        text.end();
      }
    }
    return text.build(Type.BYTEARRAY);
  }
}

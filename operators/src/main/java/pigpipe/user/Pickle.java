package pigpipe.user;

import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.data.Vector;
import pigpipe.data.Words;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Kind;

/**
 * Writes values in Python's pickle format, which Python reads at the speed of C into its own types.
 */
final class Pickle {
  private static final int PROTOCOL = 4;

  private final ByteBuilder out = new ByteBuilder(1 << 16);

  private Pickle() {
    out.add(0x80).add(PROTOCOL);
  }

  /** The pair of a function's name and a list with a tuple of arguments for each row. */
  static ByteBuilder request(String function, Batch arguments) {
    var pickle = new Pickle();
    pickle.out.add('(');
    pickle.value(function);
    pickle.out.add('(');
    for (int row = 0; row < arguments.size(); row++) {
      pickle.out.add('(');
      for (int column = 0; column < arguments.width(row); column++) {
        pickle.field(arguments.column(column), row);
      }
      pickle.out.add('t');
    }
    return pickle.out.add("lt.");
  }

  private void field(Vector column, int row) {
    if (column instanceof BytesVector text && text.type().is(Kind.CHARARRAY) && !text.isNull(row)) {
      sized('X', text.data(), text.starts()[row], text.ends()[row]);
    } else {
      value(column.get(row));
    }
  }

  private void value(@Nullable Object value) {
    if (value == null) {
      out.add('N');
      return;
    }
    switch (Values.kindOf(value)) {
      case BOOLEAN -> out.add((Boolean) value ? 0x88 : 0x89);
      case INT -> littleEndian('J', (Integer) value, Integer.BYTES);
      case LONG -> {
        out.add(0x8a);
        littleEndian(Long.BYTES, (Long) value, Long.BYTES);
      }
      case BIGINTEGER -> out.add("L" + value + "\n");
      case FLOAT -> value(Double.valueOf(value.toString()));
      case DOUBLE, BIGDECIMAL ->
          littleEndian(
              'G',
              Long.reverseBytes(Double.doubleToLongBits(((Number) value).doubleValue())),
              Long.BYTES);
      case CHARARRAY -> sized('X', Values.bytesOf(value));
      case BYTEARRAY -> {
        out.add("cbuiltins\nbytearray\n(");
        sized('B', Values.bytesOf(value));
        out.add("tR");
      }
      case DATETIME -> {
        out.add("c__main__\n_moment\n(");
        value(ValuePrinter.print(value));
        out.add("tR");
      }
      default -> container(value);
    }
  }

  private void container(Object value) {
    out.add('(');
    if (value instanceof Tuple tuple) {
      for (int i = 0; i < tuple.size(); i++) {
        value(tuple.get(i));
      }
      out.add('t');
    } else if (value instanceof Bag bag) {
      bag.forEach(this::value);
      out.add('l');
    } else {
      Values.asMap(value)
          .forEach(
              (key, member) -> {
                value(key);
                value(member);
              });
      out.add('d');
    }
  }

  private void sized(int code, byte[] bytes) {
    sized(code, bytes, 0, bytes.length);
  }

  private void sized(int code, byte[] bytes, int from, int to) {
    littleEndian(code, to - from, Integer.BYTES);
    out.add(bytes, from, to);
  }

  private void littleEndian(int code, long number, int size) {
    out.add(code);
    Words.set(out.reserve(Long.BYTES), out.length(), number);
    out.setLength(out.length() + size);
  }
}

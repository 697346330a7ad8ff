package pigpipe.text;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.time.ZonedDateTime;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Tuple;
import pigpipe.data.Values;

/** Prints one boxed value as Pig does. Null prints as nothing. */
public final class ValuePrinter {
  private ValuePrinter() {}

  public static String print(@Nullable Object value) {
    var out = new ByteBuilder(16);
    print(value, out);
    return out.toString();
  }

  public static void print(@Nullable Object value, ByteBuilder out) {
    if (value == null) {
      return;
    }
    switch (Values.kindOf(value)) {
      case BYTEARRAY, CHARARRAY -> out.add(Values.bytesOf(value));
      case FLOAT -> out.add(NumberOutput.toString((Float) value, true));
      case DOUBLE -> out.add(NumberOutput.toString((Double) value, true));
      case DATETIME -> out.add(DateTimes.print((ZonedDateTime) value));
      case TUPLE -> tuple((Tuple) value, out);
      case BAG -> bag((Bag) value, out);
      case MAP -> map(Values.asMap(value), out);
      default -> out.add(value.toString());
    }
  }

  /** What Java's toString gives for Pig's own value, which differs only in how maps look. */
  public static String javaText(Object value) {
    if (!(value instanceof Map)) {
      return print(value);
    }
    var entries = new StringJoiner(", ", "{", "}");
    Values.asMap(value)
        .forEach(
            (key, member) -> entries.add(key + "=" + (member == null ? "null" : javaText(member))));
    return entries.toString();
  }

  private static void tuple(Tuple tuple, ByteBuilder out) {
    out.add('(');
    for (int i = 0; i < tuple.size(); i++) {
      print(tuple.get(i), i == 0 ? out : out.add(','));
    }
    out.add(')');
  }

  private static void bag(Bag bag, ByteBuilder out) {
    int start = out.add('{').length();
    for (Tuple tuple : bag) {
      tuple(tuple, out.length() == start ? out : out.add(','));
    }
    out.add('}');
  }

  private static void map(Map<String, @Nullable Object> map, ByteBuilder out) {
    int start = out.add('[').length();
    for (var entry : map.entrySet()) {
      (out.length() == start ? out : out.add(',')).add(entry.getKey()).add('#');
      print(entry.getValue(), out);
    }
    out.add(']');
  }
}

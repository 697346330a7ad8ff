package pigpipe.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.type.Kind;

/**
 * Boxed values: Boolean, Integer, Long, Float, Double, BigInteger, BigDecimal, ZonedDateTime,
 * String, {@link Bytes}, {@link Tuple}, {@link Bag}, and Map from String.
 */
public final class Values {
  private static final int OBJECT_BYTES = 40;

  private Values() {}

  public static Kind kindOf(@Nullable Object value) {
    if (value == null) {
      return Kind.NULL;
    } else if (value instanceof Bytes) {
      return Kind.BYTEARRAY;
    } else if (value instanceof String) {
      return Kind.CHARARRAY;
    } else if (value instanceof Number number) {
      return kindOfNumber(number);
    } else if (value instanceof Boolean) {
      return Kind.BOOLEAN;
    } else if (value instanceof Tuple) {
      return Kind.TUPLE;
    } else if (value instanceof Bag) {
      return Kind.BAG;
    } else if (value instanceof Map) {
      return Kind.MAP;
    } else if (value instanceof ZonedDateTime) {
      return Kind.DATETIME;
    }
    throw new IllegalArgumentException("not a value: " + value.getClass());
  }

  /** The kind that decides a value's place in a sort: a chararray sorts as its bytes do. */
  public static Kind sortKindOf(@Nullable Object value) {
    return value instanceof String ? Kind.BYTEARRAY : kindOf(value);
  }

  /** The bytes of a chararray or bytearray. */
  public static byte[] bytesOf(Object text) {
    return text instanceof Bytes bytes ? bytes.data() : ((String) text).getBytes(UTF_8);
  }

  @SuppressWarnings("unchecked") // Maps have no other keys than strings.
  public static Map<String, @Nullable Object> asMap(Object map) {
    return (Map<String, @Nullable Object>) map;
  }

  /** A map's entries as (key, value) tuples. */
  public static Bag entriesOf(Object map) {
    var entries = new ArrayList<Tuple>();
    for (var entry : asMap(map).entrySet()) {
      entries.add(new Tuple(entry.getKey(), entry.getValue()));
    }
    return Bag.of(entries);
  }

  /** The order of ORDER: null first, then by kind, then by value; containers by size first. */
  public static int compare(@Nullable Object a, @Nullable Object b) {
    Kind kind = sortKindOf(a);
    if (a == null || b == null || kind != sortKindOf(b)) {
      return kind.compareTo(sortKindOf(b));
    }
    return switch (kind) {
      case NULL -> 0;
      case BOOLEAN -> Boolean.compare((Boolean) a, (Boolean) b);
      case INT, LONG -> Long.compare(((Number) a).longValue(), ((Number) b).longValue());
      case FLOAT, DOUBLE -> Double.compare(((Number) a).doubleValue(), ((Number) b).doubleValue());
      case BIGINTEGER -> ((BigInteger) a).compareTo((BigInteger) b);
      case BIGDECIMAL -> ((BigDecimal) a).compareTo((BigDecimal) b);
      case DATETIME -> ((ZonedDateTime) a).toInstant().compareTo(((ZonedDateTime) b).toInstant());
      case BYTEARRAY, CHARARRAY -> Arrays.compareUnsigned(bytesOf(a), bytesOf(b));
      case TUPLE -> compareTuples((Tuple) a, (Tuple) b);
      case BAG -> compareTuples(Tuple.of(((Bag) a).sorted()), Tuple.of(((Bag) b).sorted()));
      case MAP -> compare(entriesOf(a), entriesOf(b));
    };
  }

  /** Roughly how many bytes a boxed value takes. */
  static long memory(@Nullable Object value) {
    long total = OBJECT_BYTES;
    if (value instanceof String text) {
      total += text.length();
    } else if (value instanceof Bytes bytes) {
      total += bytes.data().length;
    } else if (value instanceof Tuple tuple) {
      for (int i = 0; i < tuple.size(); i++) {
        total += memory(tuple.get(i));
      }
    } else if (value instanceof Bag bag && bag.isInMemory()) {
      for (Tuple tuple : bag) {
        total += memory(tuple);
      }
    } else if (value instanceof Map) {
      total += memory(entriesOf(value));
    }
    return total;
  }

  private static Kind kindOfNumber(Number number) {
    if (number instanceof Integer) {
      return Kind.INT;
    } else if (number instanceof Long) {
      return Kind.LONG;
    } else if (number instanceof Double) {
      return Kind.DOUBLE;
    } else if (number instanceof Float) {
      return Kind.FLOAT;
    }
    return number instanceof BigInteger ? Kind.BIGINTEGER : Kind.BIGDECIMAL;
  }

  private static int compareTuples(Tuple a, Tuple b) {
    int order = Integer.compare(a.size(), b.size());
    for (int i = 0; order == 0 && i < a.size(); i++) {
      order = compare(a.get(i), b.get(i));
    }
    return order;
  }
}

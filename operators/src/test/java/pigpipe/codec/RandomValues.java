package pigpipe.codec;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import pigpipe.data.Bag;
import pigpipe.data.Bytes;
import pigpipe.data.Tuple;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Seeded types and values, rich in the cases that break encodings. */
final class RandomValues {
  private static final String[] TEXTS = {
    "",
    "a",
    "ab",
    "a b",
    "a\tb",
    "\n",
    "\r",
    "\\",
    "\\N",
    "\u0000",
    "\u001c",
    "\u001e",
    "\u001f",
    "\ufeffx",
    "é",
    "😀",
    "(,)",
    "a very long text that is over sixteen bytes"
  };
  private static final long[] LONGS = {
    0, 1, -1, 9, 10, -10, -11, 99_999_999, 100_000_000, Long.MAX_VALUE, Long.MIN_VALUE
  };
  private static final double[] DOUBLES = {
    0,
    -0.0,
    0.1,
    1e-3,
    1e7,
    -1.5,
    Double.NaN,
    Double.POSITIVE_INFINITY,
    Double.NEGATIVE_INFINITY,
    Double.MIN_VALUE
  };
  private static final List<Kind> KINDS = List.of(Kind.values());

  private final Random random;

  RandomValues(long seed) {
    random = new Random(seed);
  }

  Schema schema(int depth) {
    var types = new ArrayList<Type>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      types.add(type(depth));
    }
    return Schema.ofTypes(types);
  }

  Direction direction() {
    return new Direction(random.nextBoolean(), random.nextBoolean());
  }

  List<Tuple> rows(Schema schema, int count) {
    return Stream.generate(() -> tuple(schema)).limit(count).toList();
  }

  private Type type(int depth) {
    Kind kind = KINDS.get(1 + random.nextInt(KINDS.size() - (depth == 0 ? 4 : 1)));
    return switch (kind) {
      case MAP -> Type.map(type(depth - 1));
      case TUPLE -> Type.tuple(random.nextBoolean() ? schema(depth - 1) : Schema.UNKNOWN);
      case BAG -> Type.bag(schema(depth - 1));
      default -> Type.of(kind);
    };
  }

  private Tuple tuple(Schema schema) {
    Object[] fields = new Object[schema.isKnown() ? schema.size() : 1 + random.nextInt(3)];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = value(schema.type(i));
    }
    return new Tuple(fields);
  }

  private Object value(Type type) {
    if (random.nextInt(8) == 0) {
      return null;
    }
    return switch (type.kind()) {
      case NULL -> null;
      case BOOLEAN -> random.nextBoolean();
      case INT -> (int) integer();
      case LONG -> integer();
      case FLOAT -> (float) real();
      case DOUBLE -> real();
      case BIGINTEGER -> BigInteger.valueOf(integer()).multiply(BigInteger.valueOf(integer()));
      case BIGDECIMAL -> BigDecimal.valueOf(integer(), random.nextInt(25) - 3);
      case DATETIME ->
          Instant.ofEpochMilli(integer() % (1L << 44))
              .atZone(ZoneOffset.ofHours(random.nextInt(5) - 2));
      case BYTEARRAY -> untyped();
      case CHARARRAY -> text();
      case MAP -> map(type.mapValue());
      case TUPLE -> tuple(type.members());
      case BAG -> Bag.of(rows(type.members(), random.nextInt(3)));
    };
  }

  private Object untyped() {
    byte[] bytes = new byte[random.nextInt(3)];
    random.nextBytes(bytes);
    return switch (random.nextInt(12)) {
      case 0 -> (int) integer();
      case 1 -> real();
      case 2, 3, 4, 5 -> new Bytes(bytes);
      default -> Bytes.of(text());
    };
  }

  private Map<String, Object> map(Type valueType) {
    var map = new HashMap<String, Object>();
    for (int i = random.nextInt(3); i > 0; i--) {
      map.put(text(), value(valueType));
    }
    return map;
  }

  private long integer() {
    return random.nextBoolean()
        ? LONGS[random.nextInt(LONGS.length)]
        : random.nextLong() >> random.nextInt(64);
  }

  private double real() {
    return switch (random.nextInt(3)) {
      case 0 -> DOUBLES[random.nextInt(DOUBLES.length)];
      case 1 -> random.nextInt(1_000_000) / 100.0;
      default -> Double.longBitsToDouble(random.nextLong());
    };
  }

  private String text() {
    return TEXTS[random.nextInt(TEXTS.length)]
        + (random.nextBoolean() ? "" : TEXTS[random.nextInt(TEXTS.length)]);
  }
}

package pigpipe.hive;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Tuple;
import pigpipe.data.Values;

/** Hive's two hashes. They decide a row's bucket, so they must agree with Hive's to the bit. */
public final class Hashes {
  private static final int SEED = 104_729;

  private Hashes() {}

  /** The bucket, from 0, of a hash. */
  public static int bucket(int hash, int buckets) {
    return (hash & Integer.MAX_VALUE) % buckets;
  }

  /** With {@code murmur} the hash of bucketing version 2, and else that of version 1. */
  public static int of(@Nullable Object value, HiveType type, boolean murmur) {
    if (value == null) {
      return 0;
    }
    int hash = 0;
    if (value instanceof Tuple struct) {
      for (int i = 0; i < type.members().size(); i++) {
        hash = 31 * hash + of(struct.get(i), type.member(i), murmur);
      }
      return hash;
    }
    if (value instanceof Bag bag) {
      for (Tuple member : bag) {
        int first = of(member.get(0), type.member(0), murmur);
        hash =
            type.is(Base.MAP)
                ? hash + (first ^ of(member.get(1), type.member(1), murmur))
                : 31 * hash + first;
      }
      return hash;
    }
    return murmur ? murmur(value, type) : plain(value, type);
  }

  private static int plain(Object value, HiveType type) {
    return switch (type.base()) {
      case BOOLEAN -> (Boolean) value ? 1 : 0;
      case STRING -> polynomial(0, Values.bytesOf(value));
      case CHAR, VARCHAR, BINARY -> polynomial(1, Values.bytesOf(value));
      case DATE -> (int) Times.of((String) value).toLocalDate().toEpochDay();
      case TIMESTAMP -> {
        Instant instant = Times.of((String) value).toInstant(ZoneOffset.UTC);
        yield Long.hashCode(instant.getEpochSecond() << 30 | instant.getNano());
      }
      case DECIMAL -> bare((BigDecimal) value).hashCode();
      default -> value.hashCode();
    };
  }

  private static int murmur(Object value, HiveType type) {
    return switch (type.base()) {
      case BOOLEAN, TINYINT -> plain(value, type);
      case SMALLINT ->
          murmur3(ByteBuffer.allocate(2).putShort(((Integer) value).shortValue()).array());
      case BIGINT -> murmur3(ByteBuffer.allocate(8).putLong((Long) value).array());
      // Hive takes the bits as an integer, and then writes that integer as a real number.
      case FLOAT ->
          murmur3(
              ByteBuffer.allocate(4).putFloat((float) Float.floatToIntBits((Float) value)).array());
      case DOUBLE ->
          murmur3(
              ByteBuffer.allocate(8)
                  .putDouble((double) Double.doubleToLongBits((Double) value))
                  .array());
      case DECIMAL -> murmur3(bare((BigDecimal) value).unscaledValue().toByteArray());
      case TIMESTAMP -> murmur3(serialized(Times.of((String) value).toInstant(ZoneOffset.UTC)));
      case STRING, CHAR, VARCHAR, BINARY -> murmur3(Values.bytesOf(value));
      default -> murmur3(ByteBuffer.allocate(4).putInt(plain(value, type)).array());
    };
  }

  private static BigDecimal bare(BigDecimal value) {
    BigDecimal bare = value.stripTrailingZeros();
    return bare.setScale(Math.max(0, bare.scale()), RoundingMode.UNNECESSARY);
  }

  /**
   * 31 bits of seconds; then, if there is more to say, the fraction's digits backward and the other
   * bits.
   */
  private static byte[] serialized(Instant instant) {
    long high = instant.getEpochSecond() >> 31;
    int reversed =
        Integer.parseInt(
            new StringBuilder(Integer.toString(1_000_000_000 + instant.getNano()).substring(1))
                .reverse()
                .toString());
    boolean more = high != 0 || reversed != 0;
    var out =
        new ByteBuilder(0)
            .add(
                ByteBuffer.allocate(4)
                    .putInt(
                        ((int) instant.getEpochSecond() & Integer.MAX_VALUE)
                            | (more ? Integer.MIN_VALUE : 0))
                    .array());
    if (more) {
      addVariable(high != 0 ? ~reversed : reversed, out);
    }
    if (high != 0) {
      addVariable(high, out);
    }
    return out.toArray();
  }

  /** Hadoop's integer of variable length. */
  private static void addVariable(long value, ByteBuilder out) {
    long bits = value < 0 ? ~value : value;
    int length =
        value >= -112 && value <= 127 ? 0 : (Long.SIZE - Long.numberOfLeadingZeros(bits) + 7) / 8;
    out.add(length == 0 ? (int) value : (value < 0 ? -120 : -112) - length);
    for (int i = length - 1; i >= 0; i--) {
      out.add((int) (bits >> (8 * i)));
    }
  }

  private static int polynomial(int start, byte[] bytes) {
    int hash = start;
    for (byte b : bytes) {
      hash = 31 * hash + b;
    }
    return hash;
  }

  /** Unlike the published Murmur3, Hive's takes the last few bytes with their signs. */
  private static int murmur3(byte[] bytes) {
    ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int hash = SEED;
    while (words.remaining() >= Integer.BYTES) {
      hash = Integer.rotateLeft(hash ^ scramble(words.getInt()), 13) * 5 + 0xE6546B64;
    }
    int tail = 0;
    for (int shift = 0; words.hasRemaining(); shift += 8) {
      tail ^= words.get() << shift;
    }
    hash ^= scramble(tail) ^ bytes.length;
    hash = (hash ^ (hash >>> 16)) * 0x85EBCA6B;
    hash = (hash ^ (hash >>> 13)) * 0xC2B2AE35;
    return hash ^ (hash >>> 16);
  }

  private static int scramble(int word) {
    return Integer.rotateLeft(word * 0xCC9E2D51, 15) * 0x1B873593;
  }
}

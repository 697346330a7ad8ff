package pigpipe.hive;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Instant;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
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
      case DECIMAL -> {
        BigDecimal bare = ((BigDecimal) value).stripTrailingZeros();
        yield bare.setScale(Math.max(0, bare.scale()), RoundingMode.UNNECESSARY).hashCode();
      }
      default -> value.hashCode();
    };
  }

  private static int murmur(Object value, HiveType type) {
    return switch (type.base()) {
      case BOOLEAN, TINYINT -> plain(value, type);
      case SMALLINT ->
          murmur3(ByteBuffer.allocate(2).putShort(((Integer) value).shortValue()).array());
      case BIGINT -> murmur3(ByteBuffer.allocate(8).putLong((Long) value).array());
      case DOUBLE -> murmur3(ByteBuffer.allocate(8).putDouble((Double) value).array());
      case STRING, CHAR, VARCHAR, BINARY -> murmur3(Values.bytesOf(value));
      default -> murmur3(ByteBuffer.allocate(4).putInt(plain(value, type)).array());
    };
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

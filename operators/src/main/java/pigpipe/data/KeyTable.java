package pigpipe.data;

import java.util.Arrays;
import pigpipe.type.Type;

/**
 * Numbers distinct keys from 0, in the order in which they are added. A key of up to 15 bytes is
 * compared as two words. Any number of threads may look keys up while none adds.
 */
public final class KeyTable {
  /** The number of a key that is not in the table. */
  public static final int ABSENT = -1;

  private static final int SHORT = 15;
  private static final long LONG_KEY = 0xFFL << 56;
  private static final long MIX = 0x9E3779B97F4A7C15L;

  /** A table that fits in the cache is kept sparse, so that few keys collide. */
  private static final int SPARSE_SLOTS = 1 << 15;

  /** Each slot is a key's hash above its number plus one, or else zero. */
  private long[] slots = new long[1 << 10];

  private long[] words = new long[1 << 8];
  private int[] ends = new int[1 << 7];
  private final ByteBuilder text = new ByteBuilder(0);
  private int size;

  public int size() {
    return size;
  }

  public long memory() {
    return 8L * (slots.length + words.length) + 4L * ends.length + text.data().length;
  }

  /** The number of each key, after adding those that are new. */
  public int[] add(BytesVector keys) {
    return lookUp(keys, true);
  }

  /** The number of each key, or {@link #ABSENT}. */
  public int[] find(BytesVector keys) {
    return lookUp(keys, false);
  }

  /** The keys with numbers in a range. */
  public BytesVector keys(int from, int to) {
    return new BytesVector(
        Type.BYTEARRAY,
        text.data(),
        Arrays.copyOfRange(ends, from, to),
        Arrays.copyOfRange(ends, from + 1, to + 1),
        null);
  }

  private int[] lookUp(BytesVector keys, boolean adds) {
    long[] pairs = wordsOf(keys);
    int[] numbers = firstGuesses(pairs);
    for (int row = 0; row < numbers.length; row++) {
      if (numbers[row] == ABSENT || pairs[2 * row + 1] < 0) {
        numbers[row] = probe(keys, row, pairs[2 * row], pairs[2 * row + 1], adds);
      }
    }
    return numbers;
  }

  /** A short key's bytes and length; for a long key, a digest and a mark. */
  private static long[] wordsOf(BytesVector keys) {
    byte[] data = keys.data();
    int[] starts = keys.starts();
    int[] limits = keys.ends();
    long[] pairs = new long[2 * starts.length];
    for (int row = 0; row < starts.length; row++) {
      int start = starts[row];
      int length = limits[row] - start;
      if (length <= SHORT) {
        pairs[2 * row] = Words.get(data, start) & Words.firstMask(length);
        pairs[2 * row + 1] =
            (Words.get(data, start + 8) & Words.secondMask(length)) | (long) length << 56;
      } else {
        pairs[2 * row] = digest(data, start, start + length);
        pairs[2 * row + 1] = LONG_KEY | length;
      }
    }
    return pairs;
  }

  private static long digest(byte[] data, int from, int to) {
    long digest = Words.get(data, to - 8);
    for (int at = from; at < to - 8; at += 8) {
      digest = Long.rotateLeft(digest * MIX, 29) ^ Words.get(data, at);
    }
    return digest;
  }

  private static int hash(long first, long second) {
    long mixed = first * MIX + second;
    return (int) (((mixed ^ (mixed >>> 32)) * MIX) >>> 32);
  }

  /** Tries each key's first slot. Neither loop branches, so their cache misses overlap. */
  private int[] firstGuesses(long[] pairs) {
    long[] table = slots;
    long[] known = words;
    int[] numbers = new int[pairs.length / 2];
    for (int row = 0; row < numbers.length; row++) {
      numbers[row] = (int) table[hash(pairs[2 * row], pairs[2 * row + 1]) & (table.length - 1)] - 1;
    }
    for (int row = 0; row < numbers.length; row++) {
      int at = 2 * (numbers[row] & ~(numbers[row] >> 31));
      long difference = (known[at] ^ pairs[2 * row]) | (known[at + 1] ^ pairs[2 * row + 1]);
      numbers[row] |= (int) ((difference | -difference) >> 63);
    }
    return numbers;
  }

  private int probe(BytesVector keys, int row, long first, long second, boolean adds) {
    int hash = hash(first, second);
    int mask = slots.length - 1;
    int slot = hash & mask;
    for (; slots[slot] != 0; slot = (slot + 1) & mask) {
      int number = (int) slots[slot] - 1;
      if ((int) (slots[slot] >>> 32) == hash
          && words[2 * number] == first
          && words[2 * number + 1] == second
          && (second >= 0
              || Words.equal(
                  text.data(), ends[number], keys.data(), keys.starts()[row], keys.length(row)))) {
        return number;
      }
    }
    if (!adds) {
      return ABSENT;
    }
    slots[slot] = (long) hash << 32 | (size + 1);
    return append(keys, row, first, second);
  }

  private int append(BytesVector keys, int row, long first, long second) {
    if (size + 1 == ends.length) {
      ends = Arrays.copyOf(ends, 2 * ends.length);
      words = Arrays.copyOf(words, 2 * words.length);
    }
    words[2 * size] = first;
    words[2 * size + 1] = second;
    int length = keys.length(row);
    Words.copy(keys.data(), keys.starts()[row], text.reserve(length), text.length(), length);
    text.setLength(text.length() + length);
    ends[++size] = text.length();
    if (size > slots.length / (slots.length < SPARSE_SLOTS ? 16 : 2)) {
      grow();
    }
    return size - 1;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[2 * old.length];
    int mask = slots.length - 1;
    for (long entry : old) {
      if (entry != 0) {
        int slot = (int) (entry >>> 32) & mask;
        while (slots[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        slots[slot] = entry;
      }
    }
  }
}

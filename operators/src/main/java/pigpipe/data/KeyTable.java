package pigpipe.data;

import java.util.Arrays;
import pigpipe.type.Type;

/**
 * Numbers distinct keys from 0, in the order in which they are added. A key of up to 15 bytes lies
 * in its slot, so finding it costs one cache miss. Any number of threads may look keys up while
 * none adds.
 */
public final class KeyTable {
  /** The number of a key that is not in the table. */
  public static final int ABSENT = -1;

  private static final int SHORT = 15;
  private static final long LONG_KEY = 0xFFL << 56;
  private static final long MIX = 0x9E3779B97F4A7C15L;

  /**
   * A slot is a key's two words, then its hash above its number plus one; that is zero if it is
   * free.
   */
  private static final int SLOT = 3;

  /** A table that fits in the cache is kept sparse, so that few keys collide. */
  private static final int CACHED_SLOTS = 1 << 14;

  /** How many slots are fetched together, before any is searched. */
  private static final int FETCH = 256;

  /** Between the two sizes a table grows fourfold, as fresh memory costs more than sparse slots. */
  private static final int LARGE_SLOTS = 1 << 20;

  private int capacity = 1 << 8;
  private long[] slots = new long[SLOT * capacity];
  private int[] ends = new int[1 << 7];
  private final ByteBuilder text = new ByteBuilder(0);
  private int size;

  public int size() {
    return size;
  }

  public long memory() {
    return 8L * slots.length + 4L * ends.length + text.data().length;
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
    int[] numbers = new int[keys.size()];
    long[] words = new long[2 * FETCH];
    int[] hashes = new int[FETCH];
    int[] unsettled = new int[FETCH + 1];
    for (int from = 0; from < numbers.length; from += FETCH) {
      int count = Math.min(FETCH, numbers.length - from);
      describe(keys, from, count, words, hashes);
      if (capacity > CACHED_SLOTS) {
        unsettled[FETCH] = fetch(hashes, count);
      }
      int left = search(words, hashes, count, numbers, from, unsettled);
      if (left > 0) {
        settle(keys, from, unsettled, left, words, hashes, numbers, adds);
      }
    }
    return numbers;
  }

  /** Works out each key's words and hash. A long key's words are a digest and a mark. */
  private static void describe(BytesVector keys, int from, int count, long[] words, int[] hashes) {
    byte[] data = keys.data();
    int[] starts = keys.starts();
    int[] limits = keys.ends();
    for (int i = 0; i < count; i++) {
      int start = starts[from + i];
      int length = limits[from + i] - start;
      long first = Words.get(data, start) & Words.firstMask(length);
      long second = (Words.get(data, start + 8) & Words.secondMask(length)) | (long) length << 56;
      if (length > SHORT) {
        first = digest(data, start, start + length);
        second = LONG_KEY | length;
      }
      words[2 * i] = first;
      words[2 * i + 1] = second;
      long mixed = first * MIX + second;
      hashes[i] = (int) (((mixed ^ (mixed >>> 32)) * MIX) >>> 33);
    }
  }

  private static long digest(byte[] data, int from, int to) {
    long digest = Words.get(data, to - 8);
    for (int at = from; at < to - 8; at += 8) {
      digest = Long.rotateLeft(digest * MIX, 29) ^ Words.get(data, at);
    }
    return digest;
  }

  /** Reads each key's first slot in a loop so small that the cache misses overlap. */
  private int fetch(int[] hashes, int count) {
    long[] table = slots;
    long sum = 0;
    for (int i = 0; i < count; i++) {
      int at = home(hashes[i]);
      sum += table[at] + table[Math.min(at + 2 * SLOT - 1, table.length - 1)];
    }
    return (int) sum;
  }

  /** Slots are in order of hash, so growing the table writes it from start to end. */
  private int home(int hash) {
    return SLOT * (int) (((long) hash * capacity) >>> 31);
  }

  /**
   * Finds the short keys in their first slots, without a branch. Lists the others, and counts them.
   */
  private int search(
      long[] words, int[] hashes, int count, int[] numbers, int from, int[] unsettled) {
    long[] table = slots;
    int left = 0;
    for (int i = 0; i < count; i++) {
      long second = words[2 * i + 1];
      int at = home(hashes[i]);
      long difference = (table[at] ^ words[2 * i]) | (table[at + 1] ^ second);
      int number = (int) table[at + 2] - 1;
      numbers[from + i] = number;
      unsettled[left] = i;
      left += (int) ((difference | -difference | second | number) >>> 63);
    }
    return left;
  }

  private int next(int at) {
    return at + SLOT == slots.length ? 0 : at + SLOT;
  }

  /** Searches on past the first slots, compares long keys in full, and adds new keys. */
  private void settle(
      BytesVector keys,
      int from,
      int[] unsettled,
      int count,
      long[] words,
      int[] hashes,
      int[] numbers,
      boolean adds) {
    for (int k = 0; k < count; k++) {
      int i = unsettled[k];
      long first = words[2 * i];
      long second = words[2 * i + 1];
      int at = home(hashes[i]);
      while (slots[at + 2] != 0
          && !(slots[at] == first
              && slots[at + 1] == second
              && (second >= 0 || holds((int) slots[at + 2] - 1, keys, from + i)))) {
        at = next(at);
      }
      numbers[from + i] = (int) slots[at + 2] - 1;
      if (adds && slots[at + 2] == 0) {
        numbers[from + i] = size;
        slots[at] = first;
        slots[at + 1] = second;
        slots[at + 2] = (long) hashes[i] << 32 | (size + 1);
        append(keys, from + i);
      }
    }
  }

  private boolean holds(int number, BytesVector keys, int row) {
    return Words.equal(
        text.data(), ends[number], keys.data(), keys.starts()[row], keys.length(row));
  }

  private void append(BytesVector keys, int row) {
    ends = size + 1 == ends.length ? Arrays.copyOf(ends, 2 * ends.length) : ends;
    int length = keys.length(row);
    Words.copy(keys.data(), keys.starts()[row], text.reserve(length), text.length(), length);
    text.setLength(text.length() + length);
    ends[++size] = text.length();
    if (size > (capacity < CACHED_SLOTS ? capacity / 16 : capacity / 8 * 5)) {
      resize((capacity <= CACHED_SLOTS || capacity >= LARGE_SLOTS ? 2 : 4) * capacity);
    }
  }

  /** Makes room for this many keys at once. */
  public void expect(int keys) {
    if (keys > capacity / 2 && keys > CACHED_SLOTS) {
      resize(2 * keys);
    }
  }

  private void resize(int newCapacity) {
    long[] old = slots;
    capacity = newCapacity;
    slots = new long[SLOT * capacity];
    for (int from = 0; from < old.length; from += SLOT) {
      if (old[from + 2] != 0) {
        int at = home((int) (old[from + 2] >>> 32));
        while (slots[at + 2] != 0) {
          at = next(at);
        }
        slots[at] = old[from];
        slots[at + 1] = old[from + 1];
        slots[at + 2] = old[from + 2];
      }
    }
  }
}

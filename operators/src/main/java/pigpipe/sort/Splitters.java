package pigpipe.sort;

import java.util.ArrayList;
import java.util.Arrays;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Words;

/**
 * Keys that cut lines into ranges small enough to be sorted within the cache. They come from the
 * first lines; if later ones are unlike those, some range is large, which only costs time.
 */
final class Splitters {
  static final int RANGES = 256;

  private static final int SAMPLES_PER_RANGE = 16;

  /** Range r holds the lines that are at least key r, and below the next. Key 0 is empty. */
  private final byte[][] keys = new byte[RANGES][];

  /** The keys' leads, with the sign flipped so that they compare as signed numbers. */
  private final long[] leads = new long[RANGES];

  Splitters(LinePages lines) {
    var samples = new ArrayList<byte[]>();
    long stride = 1 + lines.bytes() / (RANGES * SAMPLES_PER_RANGE);
    for (ByteBuilder page : lines.pages()) {
      byte[] data = page.data();
      for (int at = 0; at < page.length(); ) {
        int end = Words.indexOf(data, at, page.length(), (byte) '\n');
        // A splitter has no tab, so it cannot part the lines of one key.
        samples.add(Arrays.copyOfRange(data, at, Words.indexOf(data, at, end, (byte) '\t')));
        at =
            Words.indexOf(
                    data, (int) Math.min(page.length(), at + stride), page.length(), (byte) '\n')
                + 1;
      }
    }
    samples.sort(Arrays::compareUnsigned);
    for (int range = 0; range < RANGES; range++) {
      keys[range] = range == 0 ? new byte[0] : samples.get(range * samples.size() / RANGES);
      leads[range] =
          Words.lead(Arrays.copyOf(keys[range], Long.BYTES), 0, Long.BYTES) ^ Long.MIN_VALUE;
    }
  }

  /** The range of each line; {@code ends} are past the line feeds. */
  int[] rangesOf(byte[] data, int[] ends) {
    long[] lineLeads = new long[ends.length];
    for (int line = 0, start = 0; line < ends.length; start = ends[line++]) {
      lineLeads[line] = Words.lead(data, start, ends[line] - 1 - start) ^ Long.MIN_VALUE;
    }
    int[] ranges = new int[ends.length];
    for (int step = RANGES / 2; step > 0; step /= 2) {
      advance(lineLeads, ranges, step);
    }
    settleTies(data, ends, lineLeads, ranges);
    return ranges;
  }

  /**
   * One step of a binary search for all the lines. Halving keeps the difference from overflowing.
   */
  private void advance(long[] lineLeads, int[] ranges, int step) {
    for (int line = 0; line < ranges.length; line++) {
      long difference = (lineLeads[line] >> 1) - (leads[(ranges[line] + step) & (RANGES - 1)] >> 1);
      ranges[line] += step & ~(int) (difference >> 63);
    }
  }

  /** Where the halved leads are equal, the whole bytes decide. */
  private void settleTies(byte[] data, int[] ends, long[] lineLeads, int[] ranges) {
    for (int line = 0; line < ranges.length; line++) {
      if (lineLeads[line] >> 1 == leads[ranges[line]] >> 1) {
        ranges[line] = search(data, line == 0 ? 0 : ends[line - 1], ends[line] - 1, ranges[line]);
      }
    }
  }

  /** The last range, up to the given one, whose key is not above the line. */
  private int search(byte[] data, int from, int to, int highest) {
    int low = highest;
    for (int step = 1; isAbove(low, data, from, to); step *= 2) {
      low = Math.max(0, low - step);
    }
    for (int step = Integer.highestOneBit(highest - low); step > 0; step /= 2) {
      low += low + step < highest && !isAbove(low + step, data, from, to) ? step : 0;
    }
    return low;
  }

  private boolean isAbove(int range, byte[] data, int from, int to) {
    return Arrays.compareUnsigned(keys[range], 0, keys[range].length, data, from, to) > 0;
  }
}

package pigpipe.text.regex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pigpipe.data.Words;

/**
 * A set of characters, tested on UTF-8. It is written in ASCII, so it holds either none of the
 * other characters or all of them; but the dot lacks the three of those that end lines.
 */
final class CharacterClass {
  static final CharacterClass NONE = new CharacterClass(new boolean[256], false);

  private static final int ASCII = 128;

  /** By a character's first byte; true for every later byte. */
  private final boolean[] table;

  private final boolean isDot;

  /**
   * Whether every byte that ends a run is a space or below, or one of two, so that it can be sought
   * by words.
   */
  private final boolean sparse;

  private final int stopsBelow;
  private final long firstStop;
  private final long secondStop;

  private CharacterClass(boolean[] table, boolean isDot) {
    this.table = table;
    this.isDot = isDot;
    int below = 0;
    var stops = new ArrayList<Integer>();
    for (int value = 0; value < table.length; value++) {
      if (!table[value] && value <= ' ') {
        below = value + 1;
      } else if (!table[value]) {
        stops.add(value);
      }
    }
    sparse = stops.size() <= 2;
    stopsBelow = below;
    // No valid text holds the byte FF.
    firstStop = Words.ONES * (stops.isEmpty() ? 0xFF : stops.get(0));
    secondStop = Words.ONES * (stops.size() < 2 ? 0xFF : stops.get(1));
  }

  /** Java's own engine says what a class holds, so that the two cannot disagree. */
  static CharacterClass of(String atom) {
    var sample = new StringBuilder();
    for (char c = 0; c <= ASCII; c++) {
      sample.append(c);
    }
    boolean[] table = new boolean[256];
    for (Matcher matcher = Pattern.compile(atom).matcher(sample); matcher.find(); ) {
      table[matcher.start()] = true;
    }
    Arrays.fill(table, ASCII, table.length, table[ASCII]);
    boolean isDot = atom.equals(".");
    if (isDot) {
      table[0xC2] = false;
      table[0xE2] = false;
    }
    return new CharacterClass(table, isDot);
  }

  /** The length of the line end at a position, if it is U+0085, U+2028 or U+2029; else 0. */
  static int wideLineEnd(byte[] data, int at) {
    long bytes = Words.get(data, at);
    return (bytes & 0xFFFF) == 0x85C2 ? 2 : (bytes & 0xFEFFFF) == 0xA880E2 ? 3 : 0;
  }

  boolean isWide() {
    return table[ASCII];
  }

  boolean mayStartWith(byte first) {
    return first < 0 ? isWide() : table[first];
  }

  boolean isDisjoint(CharacterClass other) {
    for (int value = 0; value <= ASCII; value++) {
      if (table[value] && other.table[value]) {
        return false;
      }
    }
    return true;
  }

  boolean holds(byte[] data, int at) {
    return table[data[at] & 0xFF] || (isDot && data[at] < 0 && wideLineEnd(data, at) == 0);
  }

  /** The end of the run of members that starts at a position. */
  int skip(byte[] data, int from, int to) {
    int at = from;
    if (!sparse) {
      while (at < to && table[data[at] & 0xFF]) {
        at++;
      }
      return at;
    }
    while (at < to) {
      long word = Words.get(data, at);
      long stops =
          Words.below(word, stopsBelow)
              | Words.matches(word, firstStop)
              | Words.matches(word, secondStop);
      at += Long.numberOfTrailingZeros(stops) >>> 3;
      if (stops != 0) {
        if (at >= to || !holds(data, at)) {
          break;
        }
        at++;
      }
    }
    return Math.min(at, to);
  }
}

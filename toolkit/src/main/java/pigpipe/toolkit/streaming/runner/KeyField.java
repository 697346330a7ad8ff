package pigpipe.toolkit.streaming.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pigpipe.error.Failure;

/**
 * One {@code -k} option, which picks a part of a key. Fields and characters count from 1. A last
 * field of 0 means the end of the key, and a last character of 0 the end of the field.
 */
record KeyField(
    byte[] separator,
    int firstField,
    int firstCharacter,
    int lastField,
    int lastCharacter,
    boolean numeric,
    boolean reversed) {

  private static final String PLACE = "(\\d{1,6})(?:\\.(\\d{1,6}))?[nr]*";
  private static final Pattern KEY = Pattern.compile("-k" + PLACE + "(?:," + PLACE + ")?");

  /** Reads options such as {@code -k1,1 -k2,2nr}. With none, the list is empty. */
  static List<KeyField> parse(String options, byte[] separator) {
    List<String> keys = new ArrayList<>();
    String commonFlags = "";
    for (String option : options.trim().replaceAll("-k\\s+", "-k").split("\\s+", -1)) {
      if (List.of("-n", "-r", "-nr").contains(option)) {
        commonFlags += option;
      } else if (!option.isEmpty()) {
        keys.add(option);
      }
    }
    if (keys.isEmpty() && !commonFlags.isEmpty()) {
      keys.add("-k1");
    }
    List<KeyField> fields = new ArrayList<>();
    for (String key : keys) {
      fields.add(parse(key, commonFlags, separator));
    }
    return fields;
  }

  private static KeyField parse(String option, String commonFlags, byte[] separator) {
    Matcher key = KEY.matcher(option);
    if (!key.matches() || number(key, 1, 1) == 0 || number(key, 2, 1) == 0) {
      throw Failure.usage("cannot honour the key option " + option)
          .hint("The options are -n, -r, -nr and -kFIELD[.CHAR][,FIELD[.CHAR]][n][r], from 1.");
    }
    String flags = option.contains("n") || option.contains("r") ? option : commonFlags;
    return new KeyField(
        separator,
        number(key, 1, 1),
        number(key, 2, 1),
        number(key, 3, 0),
        number(key, 4, 0),
        flags.contains("n"),
        flags.contains("r"));
  }

  private static int number(Matcher key, int group, int absent) {
    return key.group(group) == null ? absent : Integer.parseInt(key.group(group));
  }

  /** Points {@code part} at this part of a key; false if the key ends before it would start. */
  boolean select(Slice key, Slice part) {
    if (!locate(key, firstField, part) || part.start + firstCharacter > key.end) {
      return false;
    }
    int start = part.start + firstCharacter - 1;
    int end = key.end;
    if (lastField > 0 && locate(key, lastField, part)) {
      end = Math.min(end, lastCharacter == 0 ? part.end : part.start + lastCharacter);
    }
    part.set(key.data, start, Math.max(start, end));
    return true;
  }

  /**
   * Hadoop measures each field from one byte after the separator's start. Under a longer separator
   * its fields therefore drift to the right, and so do these.
   */
  private boolean locate(Slice key, int field, Slice found) {
    int start = key.start;
    int from = key.start;
    int next = key.find(separator, from);
    for (int i = 1; i < field; i++) {
      if (next == key.end) {
        return false;
      }
      start += next - from + separator.length;
      from = next + 1;
      next = key.find(separator, from);
    }
    found.set(key.data, start, start + next - from);
    return true;
  }
}

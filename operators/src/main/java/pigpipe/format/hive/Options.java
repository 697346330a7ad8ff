package pigpipe.format.hive;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pigpipe.error.Failure;
import pigpipe.hive.Base;
import pigpipe.hive.Conversions;
import pigpipe.hive.HiveType;
import pigpipe.type.Names;

/** The properties of a table. */
record Options(Map<String, String> values) {
  static Options parse(List<String> settings) {
    var values = new HashMap<String, String>();
    for (String setting : settings) {
      int equals = setting.indexOf('=');
      if (equals < 0) {
        throw Failure.usage(Names.literal(setting) + " is not an option of a table")
            .hint("Write NAME=VALUE.");
      }
      values.put(setting.substring(0, equals), setting.substring(equals + 1));
    }
    return new Options(values);
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  String text(String key, String absent) {
    return values.getOrDefault(key, absent);
  }

  boolean flag(String key) {
    return Boolean.parseBoolean(values.get(key));
  }

  int count(String key) {
    try {
      return Integer.parseUnsignedInt(text(key, "0").trim());
    } catch (NumberFormatException e) {
      throw Failure.usage(key + " must be a number of lines, not " + Names.literal(text(key, "")));
    }
  }

  char character(String key, char absent) {
    return text(key, "").isEmpty() ? absent : text(key, "").charAt(0);
  }

  /**
   * Hive takes a small number as a byte's code, and of any other text the low byte of its first
   * character.
   */
  byte delimiter(String key, int absent) {
    String text = text(key, "");
    if (text.isEmpty()) {
      return (byte) absent;
    }
    return Conversions.fromField(text, HiveType.of(Base.TINYINT)) instanceof Integer code
            && !text.contains(".")
        ? code.byteValue()
        : (byte) text.charAt(0);
  }
}

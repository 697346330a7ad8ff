package pigpipe.hive;

import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Tuple;

/** The names of partitions, such as {@code year=2024/port=oslo}, which are also their folders. */
public final class PartitionNames {
  /** Stands for null and for the empty string. */
  public static final String DEFAULT = "__HIVE_DEFAULT_PARTITION__";

  private static final String ESCAPED = "\"#%'*/:=?\\{[]^\u007F";

  private PartitionNames() {}

  /**
   * Whatever a value holds, it stays one folder: slashes are escaped, and "=" keeps it from being
   * "..".
   */
  public static String of(List<String> columns, List<? extends @Nullable Object> values) {
    var name = new StringJoiner("/");
    for (int i = 0; i < values.size(); i++) {
      Object value = values.get(i);
      name.add(
          escape(columns.get(i))
              + "="
              + (value == null || value.equals("") ? DEFAULT : escape(value.toString())));
    }
    return name.toString();
  }

  /** The value that the last folder of this column in a path gives; null if there is none. */
  public static @Nullable String valueIn(String path, String column) {
    String start = "/" + escape(column) + "=";
    String folders = "/" + path + "/";
    int at = folders.lastIndexOf(start);
    return at < 0
        ? null
        : unescape(folders.substring(at + start.length(), folders.indexOf('/', at + 1)));
  }

  /**
   * The values of a struct's fields in a path. As in Hive, the default partition of a string is not
   * null.
   */
  public static Tuple values(String path, HiveType columns) {
    @Nullable Object[] values = new Object[columns.members().size()];
    for (int i = 0; i < values.length; i++) {
      String text = valueIn(path, columns.names().get(i));
      boolean isNull = text == null || (text.equals(DEFAULT) && !columns.member(i).base().isText());
      values[i] = isNull ? null : Conversions.convert(text, HiveType.STRING, columns.member(i));
    }
    return new Tuple(values);
  }

  private static String escape(String text) {
    var escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || ESCAPED.indexOf(c) >= 0) {
        escaped.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
      } else {
        escaped.append(c);
      }
    }
    return escaped.toString();
  }

  private static String unescape(String text) {
    var plain = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == '%'
          && i + 2 < text.length()
          && HexFormat.isHexDigit(text.charAt(i + 1))
          && HexFormat.isHexDigit(text.charAt(i + 2))) {
        plain.append((char) HexFormat.fromHexDigits(text, i + 1, i + 3));
        i += 2;
      } else {
        plain.append(text.charAt(i));
      }
    }
    return plain.toString();
  }
}

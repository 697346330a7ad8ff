package pigpipe.type;

import java.util.Locale;
import java.util.Set;

/** Writes names and strings so that the expression language reads them back. */
public final class Names {
  private static final Set<String> KEYWORDS =
      Set.of(
          ("all and as asc bag bigdecimal biginteger boolean by bytearray case chararray cross"
                  + " datetime desc distinct double else end eq false filter flatten float foreach"
                  + " generate gt gte in int is limit long lt lte map matches neq not null or order"
                  + " outer then true tuple when")
              .split(" "));

  private Names() {}

  /** The name itself when it is an identifier, or several joined by "::"; else in backticks. */
  public static String quote(String name) {
    for (String part : name.split("::", -1)) {
      if (!isIdentifier(part)) {
        return "`" + name.replace("`", "``") + "`";
      }
    }
    return name;
  }

  /** A string constant. */
  public static String literal(String text) {
    var out = new StringBuilder("'");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\'', '\\' -> out.append('\\').append(c);
        case '\t' -> out.append("\\t");
        case '\n' -> out.append("\\n");
        case '\r' -> out.append("\\r");
        default -> {
          if (Character.isISOControl(c)) {
            out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
          } else {
            out.append(c);
          }
        }
      }
    }
    return out.append('\'').toString();
  }

  /** The text on one line, and without the control characters that a terminal would obey. */
  public static String visible(String text) {
    var shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      shown.append(
          Character.isISOControl(c)
              ? literal(String.valueOf(c)).replace("'", "")
              : String.valueOf(c));
    }
    return shown.toString();
  }

  private static boolean isIdentifier(String word) {
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      boolean letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
      if (!letter && (i == 0 || (c != '_' && (c < '0' || c > '9')))) {
        return false;
      }
    }
    return !word.isEmpty() && !KEYWORDS.contains(word.toLowerCase(Locale.ROOT));
  }
}

package pigpipe.syntax;

import java.util.HexFormat;
import pigpipe.error.Failure;

/** Reads the tokens of strings and names. */
public final class Quoting {
  private static final String ESCAPES = "tnrbf\\'";
  private static final String ESCAPED = "\t\n\r\b\f\\'";
  private static final int HEX_DIGITS = 4;

  private Quoting() {}

  /** The value of a string token. A wrong escape is a Failure, to which the caller adds a place. */
  public static String unquote(String token) {
    var text = new StringBuilder();
    for (int i = 1; i < token.length() - 1; i++) {
      char c = token.charAt(i);
      if (c != '\\') {
        text.append(c);
      } else if (token.charAt(++i) == 'u') {
        text.append(codeUnit(token, i + 1));
        i += HEX_DIGITS;
      } else {
        text.append(escaped(token.charAt(i)));
      }
    }
    return text.toString();
  }

  /** The name that a token stands for, without any backticks. */
  public static String name(String token) {
    return token.startsWith("`")
        ? token.substring(1, token.length() - 1).replace("``", "`")
        : token;
  }

  private static char escaped(char c) {
    if (ESCAPES.indexOf(c) >= 0) {
      return ESCAPED.charAt(ESCAPES.indexOf(c));
    }
    // Pig lets an escape be a capital, and then keeps just the letter.
    if (ESCAPES.indexOf(Character.toLowerCase(c)) >= 0 || c == 'U') {
      return c;
    }
    throw Failure.usage("\\" + c + " is not an escape in a string")
        .hint("To keep the backslash, as in a regular expression, double it: \\\\" + c);
  }

  private static char codeUnit(String token, int start) {
    // The closing quote is no digit, so this stays inside the token.
    for (int i = start; i < start + HEX_DIGITS; i++) {
      if (!HexFormat.isHexDigit(token.charAt(i))) {
        throw Failure.usage("\\u must be followed by four hexadecimal digits");
      }
    }
    return (char) HexFormat.fromHexDigits(token, start, start + HEX_DIGITS);
  }
}

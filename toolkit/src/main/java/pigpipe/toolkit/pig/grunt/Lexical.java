package pigpipe.toolkit.pig.grunt;

/**
 * Finds the ends of names, strings and comments in text that has not been parsed yet. Each method
 * returns the index that it was given when no such thing starts there.
 */
final class Lexical {
  private Lexical() {}

  static int nameEnd(String text, int start) {
    int end = start;
    while (end < text.length() && isNamePart(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** The end of text in single quotes, double quotes or backticks, if the quote is ever closed. */
  static int stringEnd(String text, int start) {
    if (start >= text.length() || "'\"`".indexOf(text.charAt(start)) < 0) {
      return start;
    }
    int i = start + 1;
    while (i < text.length() && text.charAt(i) != text.charAt(start)) {
      i += text.charAt(i) == '\\' ? 2 : 1;
    }
    return i < text.length() ? i + 1 : start;
  }

  static int commentEnd(String text, int start) {
    if (text.startsWith("--", start) || text.startsWith("#!", start)) {
      return insidePath(text, start) ? start : lineEnd(text, start);
    }
    if (text.startsWith("/*", start) && !insidePath(text, start)) {
      int close = text.indexOf("*/", start + 2);
      return close < 0 ? start : close + 2;
    }
    return start;
  }

  /** The end of a string or of a comment. */
  static int opaqueEnd(String text, int start) {
    return Math.max(stringEnd(text, start), commentEnd(text, start));
  }

  static int lineEnd(String text, int start) {
    int end = text.indexOf('\n', start);
    return end < 0 ? text.length() : end;
  }

  /** Skips spaces and tabs. */
  static int spacesEnd(String text, int start) {
    int end = start;
    while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
      end++;
    }
    return end;
  }

  /** Skips white space of any kind, and comments. */
  static int blankEnd(String text, int start) {
    int end = start;
    while (end < text.length()) {
      int next = Character.isWhitespace(text.charAt(end)) ? end + 1 : commentEnd(text, end);
      if (next == end) {
        break;
      }
      end = next;
    }
    return end;
  }

  /** Whether {@code word} stands at {@code start} as a whole word, in any case. */
  static boolean wordAt(String text, int start, String word) {
    return text.regionMatches(true, start, word, 0, word.length())
        && nameEnd(text, start + word.length()) == start + word.length();
  }

  static boolean isNamePart(char c) {
    return c == '_' || (c < 128 && Character.isLetterOrDigit(c));
  }

  /** In {@code rmf logs/*} the last two characters open no comment. */
  private static boolean insidePath(String text, int index) {
    if (index == 0 || " \t\n;'".indexOf(text.charAt(index - 1)) >= 0) {
      return false;
    }
    int start = Math.max(text.lastIndexOf('\n', index), text.lastIndexOf(';', index)) + 1;
    Verb verb = Verb.at(text, spacesEnd(text, start));
    return verb != null && verb != Verb.DUMP && verb != Verb.DESCRIBE;
  }
}

package pigpipe.toolkit.shell;

import java.util.List;
import pigpipe.toolkit.stage.Result;

/** Writes text so that sh takes it as text, and lays long commands out for reading. */
public final class Words {
  private static final int WIDTH = 96;
  private static final String PLAIN = "_-+./:,@%=";

  private Words() {}

  /** One word. The name of a side file becomes its path in the run's temporary folder. */
  static String quote(String word) {
    int side = word.indexOf(Result.SIDE_FILE);
    if (side >= 0) {
      return (side == 0 ? "" : quote(word.substring(0, side)))
          + inWorkspace(word.substring(side + 1));
    }
    if (!word.isEmpty()
        && word.chars()
            .allMatch(c -> c < 128 && (Character.isLetterOrDigit(c) || PLAIN.indexOf(c) >= 0))) {
      return word;
    }
    // Pig's strings are in single quotes, which read better inside double ones.
    return word.contains("'") ? '"' + escape(word) + '"' : "'" + word + "'";
  }

  public static List<String> quote(List<String> words) {
    return words.stream().map(Words::quote).toList();
  }

  /** Text as it has to be written inside double quotes. */
  static String escape(String text) {
    return text.replaceAll("[\\\\\"$`]", "\\\\$0");
  }

  /** The folder of a result. */
  static String inWorkspace(String result) {
    return "\"$PIGPIPE_WORK/" + result + '"';
  }

  /** A comment that no line end in the text can leave. */
  static String comment(String text) {
    return ("# " + text.replaceAll("\\p{Cntrl}", " ")).stripTrailing() + "\n";
  }

  /** A command that prints some text. */
  static String printf(String text) {
    return text.endsWith("\n")
        ? "printf '%s\\n' " + quote(text.substring(0, text.length() - 1))
        : "printf %s " + quote(text);
  }

  /**
   * Joins quoted words. Each operator starts a line, and a line that is too long goes on before an
   * option.
   *
   * @param indent what the first line starts with; it is not part of the result
   */
  public static String command(List<String> words, String indent) {
    var text = new StringBuilder();
    int column = indent.length();
    int start = 0;
    while (start < words.size()) {
      int end = start + 1;
      while (end < words.size()
          && !startsClause(words.get(end))
          && !words.get(end).startsWith("-")) {
        end++;
      }
      String piece = String.join(" ", words.subList(start, end));
      boolean clause = startsClause(words.get(start));
      if (start > 0 && (clause || column + piece.length() > WIDTH)) {
        String margin = indent + (clause ? "  " : "    ");
        text.append(" \\\n").append(margin);
        column = margin.length();
      } else if (start > 0) {
        text.append(' ');
        column++;
      }
      text.append(piece);
      column += piece.length();
      start = end;
    }
    return text.toString();
  }

  private static boolean startsClause(String word) {
    return word.equals("then") || word.equals("also");
  }
}

package pigpipe.error;

/**
 * A place in a script or an argument.
 *
 * @param source the file's name, or what the argument is
 * @param line counted from 1
 * @param column counted from 1, in characters
 * @param lineText the text of that line
 */
public record Position(String source, int line, int column, String lineText) {
  private static final int CONTEXT = 70;

  /** The line's text with a caret under the column, cut short when the line is long. */
  public String excerpt() {
    int caret = Math.min(Math.max(column - 1, 0), lineText.length());
    int from = caret > CONTEXT + CONTEXT / 2 ? caret - CONTEXT : 0;
    int to = Math.min(lineText.length(), caret + CONTEXT);
    String before = (from > 0 ? "..." : "") + lineText.substring(from, caret);
    String after = lineText.substring(caret, to) + (to < lineText.length() ? "..." : "");
    return "  " + (before + after).replace('\t', ' ') + "\n  " + " ".repeat(before.length()) + "^";
  }

  @Override
  public String toString() {
    return source + ":" + line + ":" + column;
  }
}

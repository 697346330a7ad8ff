package pigpipe.error;

/**
 * A place in a script or an argument.
 *
 * @param source the file's name, or what the argument is
 * @param line counted from 1
 * @param column counted from 1, in characters
 * @param lineText the text of that line
 * @param context how the script came here, such as the call of a macro; often empty
 */
public record Position(String source, int line, int column, String lineText, String context) {
  private static final int MARGIN = 70;

  public Position(String source, int line, int column, String lineText) {
    this(source, line, column, lineText, "");
  }

  /** The line's text with a caret under the column, cut short when the line is long. */
  public String excerpt() {
    int caret = Math.min(Math.max(column - 1, 0), lineText.length());
    int from = caret > MARGIN + MARGIN / 2 ? caret - MARGIN : 0;
    int to = Math.min(lineText.length(), caret + MARGIN);
    String before = (from > 0 ? "..." : "") + lineText.substring(from, caret);
    String after = lineText.substring(caret, to) + (to < lineText.length() ? "..." : "");
    String shown = (before + after).replace('\t', ' ') + "\n  " + " ".repeat(before.length());
    return "  " + shown + (context.isEmpty() ? "^" : "^\n" + context);
  }

  @Override
  public String toString() {
    return source + ":" + line + ":" + column;
  }
}

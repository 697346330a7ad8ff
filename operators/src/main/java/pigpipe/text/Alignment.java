package pigpipe.text;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntPredicate;

/** The widths of a table's columns, in the cells of a terminal. */
public final class Alignment {
  private final List<Integer> widths = new ArrayList<>();

  /** Makes room for a line. */
  public void measure(List<String> cells) {
    for (int i = 0; i < cells.size(); i++) {
      if (i == widths.size()) {
        widths.add(0);
      }
      widths.set(i, Math.max(widths.get(i), width(cells.get(i))));
    }
  }

  /** The dashes under the names. */
  public List<String> rule() {
    return widths.stream().map("-"::repeat).toList();
  }

  /**
   * The cells with {@code gap} between them. Those of the {@code flushRight} columns end together.
   */
  public String line(List<String> cells, String gap, IntPredicate flushRight) {
    var line = new StringJoiner(gap);
    for (int i = 0; i < cells.size(); i++) {
      String cell = cells.get(i);
      String padding = " ".repeat(i < widths.size() ? Math.max(0, widths.get(i) - width(cell)) : 0);
      line.add(flushRight.test(i) ? padding + cell : cell + padding);
    }
    return line.toString().stripTrailing();
  }

  private static int width(String text) {
    return text.codePoints().map(Alignment::width).sum();
  }

  /** Accents take no cell of their own; East Asian letters and emoji take two. */
  private static int width(int c) {
    if (Character.getType(c) == Character.NON_SPACING_MARK
        || Character.getType(c) == Character.FORMAT) {
      return 0;
    }
    boolean isWide =
        Character.isIdeographic(c)
            || (c >= 0x3000 && c <= 0x30FF)
            || (c >= 0xAC00 && c <= 0xD7A3)
            || (c >= 0xFF01 && c <= 0xFF60)
            || (c >= 0x1F300 && c <= 0x1FAFF);
    return isWide ? 2 : 1;
  }
}

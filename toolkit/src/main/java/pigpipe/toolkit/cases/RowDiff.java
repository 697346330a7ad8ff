package pigpipe.toolkit.cases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** Shows how rows differ from those expected: - for a row that is missing, + for one too many. */
final class RowDiff {
  private static final int MOST_SHOWN = 20;

  private RowDiff() {}

  /** Empty if there is no difference. */
  static String of(String expected, String actual, boolean ordered) {
    List<String> wanted = expected.lines().toList();
    List<String> found = actual.lines().toList();
    String difference = list("- ", without(wanted, found)) + list("+ ", without(found, wanted));
    if (!difference.isEmpty() || !ordered || wanted.equals(found)) {
      return difference;
    }
    int row = 0;
    while (wanted.get(row).equals(found.get(row))) {
      row++;
    }
    return "the same rows, in another order from row "
        + (row + 1)
        + ":\n- "
        + wanted.get(row)
        + "\n+ "
        + found.get(row)
        + "\n";
  }

  /** A row that is there three times, less two of it, is left once. */
  private static List<String> without(List<String> rows, List<String> others) {
    var counts = new HashMap<String, Integer>();
    others.forEach(row -> counts.merge(row, 1, Integer::sum));
    var left = new ArrayList<String>();
    for (String row : rows) {
      if (counts.merge(row, -1, Integer::sum) < 0) {
        left.add(row);
      }
    }
    return left;
  }

  private static String list(String mark, List<String> rows) {
    var text = new StringBuilder();
    rows.stream().limit(MOST_SHOWN).forEach(row -> text.append(mark).append(row).append('\n'));
    return rows.size() > MOST_SHOWN
        ? text + mark + "... and " + (rows.size() - MOST_SHOWN) + " more\n"
        : text.toString();
  }
}

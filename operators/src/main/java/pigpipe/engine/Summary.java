package pigpipe.engine;

import java.util.Map;
import java.util.TreeMap;

/** Puts a report into the words that end a run. */
public final class Summary {
  private Summary() {}

  /** A line for each input, output and problem. Rows that went to stdout are there to be seen. */
  public static String of(Report report) {
    var text = new StringBuilder();
    addCounts("Read ", " from ", report.read(), text);
    addCounts("Wrote ", " to ", report.written(), text);
    return text + problems(report);
  }

  /** Only what went wrong without stopping the run. */
  public static String problems(Report report) {
    var text = new StringBuilder();
    for (Map.Entry<String, Report.Problem> entry : report.problems().entrySet()) {
      Report.Problem problem = entry.getValue();
      text.append("Warning: ")
          .append(entry.getKey())
          .append(" (")
          .append(count(problem.count(), "time"))
          .append(")\n");
      if (!problem.first().isEmpty()) {
        text.append("  first: ").append(problem.first()).append('\n');
      }
    }
    return text.toString();
  }

  private static void addCounts(
      String verb, String preposition, Map<String, Long> counts, StringBuilder text) {
    for (Map.Entry<String, Long> entry : new TreeMap<>(counts).entrySet()) {
      if (!entry.getKey().equals("stdout")) {
        text.append(verb)
            .append(count(entry.getValue(), "row"))
            .append(preposition)
            .append(entry.getKey())
            .append('\n');
      }
    }
  }

  public static String count(long number, String noun) {
    var text = new StringBuilder(Long.toString(number));
    for (int i = text.length() - 3; i > 0; i -= 3) {
      text.insert(i, ',');
    }
    return text + " " + noun + (number == 1 ? "" : "s");
  }
}

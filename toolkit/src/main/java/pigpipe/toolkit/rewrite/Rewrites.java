package pigpipe.toolkit.rewrite;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import pigpipe.graph.Node;

/** Runs the rewrites, in order. */
public final class Rewrites {
  private Rewrites() {}

  public static List<Node> apply(List<Node> sinks) {
    return apply(sinks, new ArrayList<>());
  }

  /** Also adds to {@code log} a line for each change. */
  public static List<Node> apply(List<Node> sinks, List<String> log) {
    List<Node> flow = MergeLoads.apply(sinks, log);
    // Filters go first, as they part operators that the later rules want side by side.
    List<Rule> rules =
        List.of(
            new FilterEarly(),
            new MergeJoins(),
            new CountBags(),
            new AggregateBeforeFilter(),
            new GenerateInGroup(),
            new DistinctByGrouping(),
            new KeepTopRows(),
            new NumberTopRows(),
            new PresenceByJoin());
    for (Rule rule : rules) {
      flow = rule.applyTo(flow, log);
    }
    return DropUnusedColumns.apply(flow, log);
  }

  /** A line of the log. */
  static String note(Node node, String change) {
    return requireNonNullElse(
            node.alias(), node.operator().getClass().getSimpleName().toUpperCase(Locale.ROOT))
        + ": "
        + change;
  }
}

package pigpipe.toolkit.stage;

import java.util.ArrayList;
import java.util.List;
import pigpipe.graph.Node;
import pigpipe.graph.Operator;
import pigpipe.operator.Join;
import pigpipe.operator.Keyed;
import pigpipe.operator.Rank;

/** How the rows of other nodes reach a node in a stage. */
final class Edges {
  private Edges() {}

  /** Whether a sort comes between the node's inputs and its rows. */
  static boolean isShuffle(Node node) {
    Operator operator = node.operator();
    return operator instanceof Keyed && !isLookup(node) && !numbersRows(node);
  }

  /** The inputs that flow through the node. */
  static List<Node> streamed(Node node) {
    return isLookup(node) ? node.inputs().subList(0, 1) : node.inputs();
  }

  /** The relations that each of the node's tasks must have whole before it starts. */
  static List<Node> sides(Node node) {
    var sides = new ArrayList<>(node.inputs().subList(streamed(node).size(), node.inputs().size()));
    sides.addAll(node.scalars().values());
    return sides;
  }

  /** A RANK without keys. */
  static boolean numbersRows(Node node) {
    return node.operator() instanceof Rank rank && rank.keys().isEmpty();
  }

  private static boolean isLookup(Node node) {
    return node.operator() instanceof Join join && join.replicated();
  }
}

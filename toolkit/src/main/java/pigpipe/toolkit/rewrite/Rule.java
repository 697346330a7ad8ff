package pigpipe.toolkit.rewrite;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;

/** A rewrite that looks at one node and those that lead to it. */
interface Rule {
  /** What the rule has done when it fires, in words for the user. */
  String change();

  /**
   * The node's replacement, with the same schema; null if the rule does not fit.
   *
   * @param shared the nodes whose rows more than one reader needs
   */
  @Nullable Node rewrite(Node node, Set<Node> shared);

  default List<Node> applyTo(List<Node> sinks, List<String> log) {
    var replaced = new HashMap<Node, Node>();
    var shared = new HashSet<Node>();
    for (var entry : Graphs.readers(sinks).entrySet()) {
      Node original = entry.getKey();
      Node node = Graphs.relink(original, replaced);
      Node rewritten = rewrite(node, shared);
      if (rewritten != null) {
        log.add(Rewrites.note(node, change()));
        node = rewritten;
      }
      replaced.put(original, node);
      if (entry.getValue().size() > 1 || sinks.contains(original)) {
        shared.add(node);
      }
    }
    return Graphs.replace(sinks, replaced);
  }
}

package pigpipe.graph;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Walks and rebuilds the graph that leads to some sinks. */
public final class Graphs {
  private Graphs() {}

  /** Every node once, after all that it depends on. */
  public static List<Node> inOrder(List<Node> sinks) {
    var ordered = new LinkedHashSet<Node>();
    var opened = new HashSet<Node>();
    var stack = new ArrayDeque<>(sinks);
    while (!stack.isEmpty()) {
      Node node = stack.getFirst();
      if (opened.add(node)) {
        List<Node> dependencies = node.dependencies();
        for (int i = dependencies.size() - 1; i >= 0; i--) {
          stack.addFirst(dependencies.get(i));
        }
      } else {
        ordered.add(stack.removeFirst());
      }
    }
    return new ArrayList<>(ordered);
  }

  /** For each node, those that read it, once for each input or scalar that it is to them. */
  public static Map<Node, List<Node>> readers(List<Node> sinks) {
    var readers = new LinkedHashMap<Node, List<Node>>();
    for (Node node : inOrder(sinks)) {
      readers.put(node, new ArrayList<>());
      for (Node dependency : node.dependencies()) {
        requireNonNull(readers.get(dependency)).add(node);
      }
    }
    return readers;
  }

  /** Replaces each node, from the loads on. {@code change} sees it over its replaced inputs. */
  public static List<Node> rewrite(List<Node> sinks, UnaryOperator<Node> change) {
    var replaced = new HashMap<Node, Node>();
    for (Node node : inOrder(sinks)) {
      replaced.put(node, change.apply(relink(node, replaced)));
    }
    return replace(sinks, replaced);
  }

  /** The node over the replacements of what it depends on; itself if there are none. */
  public static Node relink(Node node, Map<Node, Node> replaced) {
    if (replace(node.dependencies(), replaced).equals(node.dependencies())) {
      return node;
    }
    var scalars = new HashMap<String, Node>();
    node.scalars()
        .forEach((name, scalar) -> scalars.put(name, replaced.getOrDefault(scalar, scalar)));
    return node.withInputs(replace(node.inputs(), replaced)).withScalars(scalars);
  }

  public static List<Node> replace(List<Node> nodes, Map<Node, Node> replaced) {
    var result = new ArrayList<Node>();
    for (Node node : nodes) {
      result.add(replaced.getOrDefault(node, node));
    }
    return result;
  }
}

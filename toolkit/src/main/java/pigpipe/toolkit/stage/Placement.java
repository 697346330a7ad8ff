package pigpipe.toolkit.stage;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;

/**
 * Says where each node runs, and how early. A node runs in the reducer that makes its input if all
 * that it needs is there by then. Otherwise it runs in the mappers of each stage that wants its
 * rows.
 */
final class Placement {
  private final Set<Node> savedOnce;
  private final Map<Node, Node> reducers = new HashMap<>();
  private final Map<Node, Integer> waves = new HashMap<>();

  /**
   * @param savedOnce nodes in mappers that are written to a file, and not computed again
   */
  Placement(List<Node> sinks, Set<Node> savedOnce) {
    this.savedOnce = savedOnce;
    Graphs.inOrder(sinks).forEach(this::place);
  }

  /** The shuffle in whose reducer a node runs, or null if it runs in mappers. */
  @Nullable Node reducerOf(Node node) {
    return reducers.get(node);
  }

  /** The first wave of stages in which a node can run, counted from 1. */
  int wave(Node node) {
    return requireNonNull(waves.get(node));
  }

  /** Whether a mapper gets the node's rows from a temporary result. */
  boolean isSaved(Node node) {
    return reducers.containsKey(node) || savedOnce.contains(node);
  }

  /** Whether a mapper reads the node's rows, and does not compute them. */
  boolean isScan(Node node) {
    return node.inputs().isEmpty() || isSaved(node);
  }

  /** The scans that feed some nodes in a mapper, and the nodes in between, inputs first. */
  Set<Node> upToScans(List<Node> nodes) {
    var found = new LinkedHashSet<Node>();
    nodes.forEach(node -> collect(node, found));
    return found;
  }

  private void collect(Node node, Set<Node> found) {
    if (!found.contains(node)) {
      if (!isScan(node)) {
        Edges.streamed(node).forEach(input -> collect(input, found));
      }
      found.add(node);
    }
  }

  private void place(Node node) {
    int afterSides = 1;
    for (Node side : Edges.sides(node)) {
      afterSides = Math.max(afterSides, wave(side) + 1);
    }
    Node reducer = Edges.isShuffle(node) ? null : sharedReducer(Edges.streamed(node));
    if (reducer != null && wave(reducer) >= afterSides) {
      reducers.put(node, reducer);
      waves.put(node, wave(reducer));
      return;
    }
    int wave = afterSides;
    for (Node input : Edges.streamed(node)) {
      wave = Math.max(wave, wave(input) + (isSaved(input) ? 1 : 0));
    }
    waves.put(node, wave);
    if (Edges.isShuffle(node)) {
      reducers.put(node, node);
    }
  }

  private @Nullable Node sharedReducer(List<Node> inputs) {
    Node first = inputs.isEmpty() ? null : reducerOf(inputs.get(0));
    return inputs.stream().allMatch(input -> Objects.equals(reducerOf(input), first))
        ? first
        : null;
  }
}

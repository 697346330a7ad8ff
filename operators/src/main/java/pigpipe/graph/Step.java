package pigpipe.graph;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.format.Input;
import pigpipe.sort.Spool;

/** A task in a running graph, with the edges that join it to others. */
final class Step {
  final Task task;
  final Setup setup;
  final Node node;
  final long size;
  final List<Edge> inputs = new ArrayList<>();
  final List<Edge> outputs = new ArrayList<>();

  /** The steps that fill in this one's scalars. */
  final List<Step> scalars = new ArrayList<>();

  boolean done;

  /** The way from one step to a port of another. */
  static final class Edge {
    final Step from;
    final Step to;
    final int port;

    /** Holds the rows that came while the port was closed, and all that came after them. */
    @Nullable Spool waiting;

    boolean ended;

    private Edge(Step from, Step to, int port) {
      this.from = from;
      this.to = to;
      this.port = port;
    }

    boolean isOpen() {
      return to.hasScalars() && to.task.isOpen(port);
    }

    boolean takesRowsNow() {
      return waiting == null && isOpen();
    }

    boolean wantsRows() {
      return waiting != null
          || (!to.task.isSatisfied() && (!to.task.streams(port) || to.isWanted()));
    }
  }

  Step(Task task, Setup setup, Node node, List<Step> sources) {
    this.task = task;
    this.setup = setup;
    this.node = node;
    long input = 0;
    for (Step source : sources) {
      var edge = new Edge(source, this, inputs.size());
      inputs.add(edge);
      source.outputs.add(edge);
      input = Math.min(input + source.size, Input.UNKNOWN_SIZE);
    }
    this.size = task.size(input);
  }

  /** Whether all that it needs has arrived, but its own last rows have not left. */
  boolean isReady() {
    for (Edge edge : inputs) {
      if (!edge.ended) {
        return false;
      }
    }
    return !done && hasScalars();
  }

  boolean isWanted() {
    return anyWantsRows(outputs);
  }

  static boolean anyWantsRows(List<Edge> edges) {
    for (Edge edge : edges) {
      if (edge.wantsRows()) {
        return true;
      }
    }
    return false;
  }

  private boolean hasScalars() {
    for (Step scalar : scalars) {
      if (!scalar.done) {
        return false;
      }
    }
    return true;
  }
}

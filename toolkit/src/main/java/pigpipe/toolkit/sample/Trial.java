package pigpipe.toolkit.sample;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import pigpipe.data.Tuple;
import pigpipe.engine.Context;
import pigpipe.engine.Run;
import pigpipe.engine.Settings;
import pigpipe.engine.Sink;
import pigpipe.error.Failure;
import pigpipe.format.Streams;
import pigpipe.graph.Executor;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;
import pigpipe.graph.Operator;
import pigpipe.graph.Setup;
import pigpipe.graph.Task;
import pigpipe.type.Schema;

/** Runs parts of a flow on the chosen rows, and writes nothing. */
final class Trial {
  /** A step that gives more has multiplied the rows beyond any use as a sample. */
  private static final long MAX_ROWS = 2_000_000;

  private Trial() {}

  /** What came out of a node: how many rows, and the first of them. */
  static final class Outcome {
    private final List<Tuple> first = new ArrayList<>();
    private long count;

    List<Tuple> first() {
      return first;
    }

    long count() {
      return count;
    }
  }

  static Settings settings() {
    Settings usual = Settings.forScripts();
    return usual.withResources(1, usual.memory());
  }

  /** The outcome of each node, with at most {@code kept} of its rows. */
  static List<Outcome> run(List<Node> nodes, Map<Node, Pool> pools, int kept) {
    var outcomes = new ArrayList<Outcome>();
    var sinks = new ArrayList<Node>();
    for (Node node : nodes) {
      outcomes.add(new Outcome());
      sinks.add(Node.of(new Collector(outcomes.get(sinks.size()), kept), node));
    }
    List<Node> onPools =
        Graphs.rewrite(
            sinks,
            node -> {
              Pool pool = pools.get(node);
              return pool == null ? node : node.withOperator(pool.asOperator());
            });
    Executor.run(onPools, new Run(settings()), Streams.standard());
    return outcomes;
  }

  private record Collector(Outcome outcome, int kept) implements Operator, Task {
    @Override
    public Schema schema(List<Schema> inputs) {
      return inputs.get(0);
    }

    @Override
    public Task start(Setup setup) {
      return this;
    }

    @Override
    public boolean streams(int port) {
      return false;
    }

    @Override
    public Sink input(int port, Context context, Sink out) {
      return rows -> {
        outcome.count += rows.size();
        if (outcome.count > MAX_ROWS) {
          throw Failure.run("even a sample grows to millions of rows here")
              .hint("Ask for fewer rows.");
        }
        for (int row = 0; row < rows.size() && outcome.first.size() < kept; row++) {
          outcome.first.add(rows.row(row));
        }
      };
    }
  }
}

package pigpipe.toolkit.api;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.Values;
import pigpipe.engine.Report;
import pigpipe.engine.Settings;
import pigpipe.error.Failure;
import pigpipe.format.Storer;
import pigpipe.format.Target;
import pigpipe.graph.Node;
import pigpipe.operator.Store;
import pigpipe.sort.BagBuilder;
import pigpipe.syntax.FunctionSpec;
import pigpipe.toolkit.pig.Analyser;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.plan.Step;
import pigpipe.toolkit.rewrite.Rewrites;
import pigpipe.toolkit.run.LocalRunner;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** A script whose STOREs and DUMPs are done, and whose relations can still be read. */
public final class ScriptRun {
  private final Analyser analyser;
  private final LocalRunner runner;
  private final Settings settings;
  private final List<Failure> warnings;

  ScriptRun(Analyser analyser, LocalRunner runner, Settings settings, List<Failure> warnings) {
    this.analyser = analyser;
    this.runner = runner;
    this.settings = settings;
    this.warnings = List.copyOf(warnings);
  }

  public Schema schema(String alias) {
    return analyser.relation(alias).schema();
  }

  /**
   * Computes a relation. Its rows can be read any number of times, and wait on disk if they are
   * many. {@link Values} lists the classes of their fields.
   */
  public synchronized Bag rows(String alias) {
    Node relation = analyser.relation(alias);
    var rows = new BagBuilder(Type.bag(relation.schema()), settings);
    Node sink = Node.of(new Store(Target.stdout(null), new Collector(rows)), relation);
    runner.run(
        new Script(
            alias,
            List.of(new Step.Flow(Rewrites.apply(List.of(sink)))),
            Map.of(),
            List.of(),
            Map.of()));
    return (Bag) requireNonNull(rows.build(1, null).get(0));
  }

  /** The rows read and written so far, and the values that became null. */
  public Report report() {
    return runner.report();
  }

  /** What is doubtful in the script. */
  public List<Failure> warnings() {
    return warnings;
  }

  /** A format that keeps its rows, in order, and writes nothing. */
  private record Collector(BagBuilder bag) implements Storer {
    @Override
    public FunctionSpec spec() {
      return new FunctionSpec("rows", List.of());
    }

    @Override
    public Encoder encoder(Schema schema, Settings settings) {
      return (rows, context, out) -> {
        Batch kept = rows.detach();
        context.worker().inOrder(() -> bag.visit(kept, new int[kept.size()]));
      };
    }
  }
}

package pigpipe.toolkit.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.catalog.Table;
import pigpipe.format.Origin;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;
import pigpipe.operator.Load;
import pigpipe.operator.Store;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.plan.Step;

/**
 * Puts around each flow what its tables need: before it the choice of partitions and buckets, and
 * after it the commit of new rows. It comes after the rewrites, which bring filters to their loads.
 */
public final class TableSteps {
  private final List<Step> steps = new ArrayList<>();
  private @Nullable Catalog inUse;

  private TableSteps() {}

  public static Script apply(Script script) {
    var lowering = new TableSteps();
    for (Step step : script.steps()) {
      if (step instanceof Step.Flow flow) {
        lowering.flow(flow.sinks());
      } else {
        lowering.steps.add(step);
      }
    }
    Catalog catalog = lowering.inUse;
    if (catalog != null) {
      lowering.steps.add(catalog.step(List.of("end", catalog.runFolder()), null));
    }
    return script.withSteps(lowering.steps);
  }

  private void flow(List<Node> sinks) {
    Map<Node, List<Node>> readers = Graphs.readers(sinks);
    var commits = new ArrayList<Step>();
    List<Node> lowered =
        Graphs.rewrite(
            sinks,
            node -> {
              if (node.operator() instanceof Load load
                  && load.loader() instanceof TableLoader loader) {
                return node.withOperator(
                    new Load(
                        origin(node, load.origin(), loader, readers),
                        loader.format(),
                        load.schema()));
              }
              if (node.operator() instanceof Store store
                  && store.storer() instanceof TableStorer storer) {
                begin(storer.catalog());
                commits.add(storer.catalog().step(storer.commit(), node.position()));
                return node.withOperator(new Store(store.target(), storer.format()));
              }
              return node;
            });
    steps.add(new Step.Flow(lowered));
    steps.addAll(commits);
  }

  private Origin origin(
      Node node, Origin whole, TableLoader loader, Map<Node, List<Node>> readers) {
    Table table = loader.table();
    Catalog catalog = loader.catalog();
    if (table == null) {
      begin(catalog);
      return whole;
    }
    var pruning = new Pruning(table, node, readers);
    List<String> buckets = pruning.buckets();
    if (!table.isPartitioned() && buckets.isEmpty()) {
      return whole;
    }
    begin(catalog);
    String links = catalog.newFolder(table.name().table());
    var words =
        new ArrayList<>(List.of("scan", table.name().toString(), links, pruning.partitions()));
    words.addAll(buckets);
    steps.add(catalog.step(words, node.position()));
    return Origin.files(links).withLabel(whole.label());
  }

  private void begin(Catalog catalog) {
    if (inUse == null) {
      steps.add(catalog.step(List.of("begin", catalog.runFolder()), null));
    }
    inUse = catalog;
  }
}

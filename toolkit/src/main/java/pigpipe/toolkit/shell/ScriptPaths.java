package pigpipe.toolkit.shell;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;
import pigpipe.operator.Load;
import pigpipe.operator.Store;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.plan.Step;
import pigpipe.toolkit.stage.UniqueNames;

/** Names the paths that a script loads and stores. */
final class ScriptPaths {
  private ScriptPaths() {}

  /** For each path a variable, such as input_purchases, in the order of the script. */
  static Map<String, String> of(Script script) {
    var variables = new LinkedHashMap<String, String>();
    var names = new UniqueNames();
    for (Step step : script.steps()) {
      for (Node node :
          step instanceof Step.Flow flow ? Graphs.inOrder(flow.sinks()) : List.<Node>of()) {
        if (node.operator() instanceof Load load) {
          variables.computeIfAbsent(
              String.join(",", load.origin().patterns()), path -> names.take(name("input", node)));
        } else if (node.operator() instanceof Store store && store.target().folder() != null) {
          variables.computeIfAbsent(
              store.target().folder(), path -> names.take(name("output", node.inputs().get(0))));
        }
      }
    }
    return variables;
  }

  private static String name(String kind, Node rows) {
    return kind + "_" + requireNonNullElse(rows.alias(), "");
  }
}

package pigpipe.toolkit.plan;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;

/**
 * A script that has been analysed from start to end, in any language.
 *
 * @param name the script's file, as the user named it
 * @param settings what SET and -D gave, in order; the last value of a key holds for the whole
 *     script
 * @param shipped local files that every task needs, such as users' jars
 * @param relations what each of the script's names stands for at its end, before any rewrite
 */
public record Script(
    String name,
    List<Step> steps,
    Map<String, String> settings,
    List<String> shipped,
    Map<String, Node> relations) {
  public static final String TIME_ZONE = "pig.datetime.default.tz";
  public static final String JOB_NAME = "job.name";
  public static final String DEFAULT_PARALLEL = "default_parallel";

  /** The zone of datetimes that name none; null for the machine's. */
  public @Nullable ZoneId timeZone() {
    String zone = settings.get(TIME_ZONE);
    return zone == null ? null : ZoneId.of(zone);
  }

  /** What a cluster calls the script's jobs. */
  public String jobName() {
    return settings.getOrDefault(JOB_NAME, name);
  }

  /** The number of reducers where PARALLEL gives none, or 0 to settle it when the job runs. */
  public int defaultParallel() {
    return Math.max(0, Integer.parseInt(settings.getOrDefault(DEFAULT_PARALLEL, "0")));
  }

  /** The same script with the sinks of each flow replaced. */
  public Script withFlows(UnaryOperator<List<Node>> change) {
    var changed = new ArrayList<Step>();
    for (Step step : steps) {
      changed.add(
          step instanceof Step.Flow flow ? new Step.Flow(change.apply(flow.sinks())) : step);
    }
    return withSteps(changed);
  }

  public Script withSteps(List<Step> others) {
    return new Script(name, others, settings, shipped, relations);
  }

  /** The sinks of all the flows, in order. */
  public List<Node> sinks() {
    var sinks = new ArrayList<Node>();
    for (Step step : steps) {
      sinks.addAll(step instanceof Step.Flow flow ? flow.sinks() : List.of());
    }
    return sinks;
  }

  /** The same script with each node of its steps replaced, once however many steps share it. */
  public Script withNodes(UnaryOperator<Node> change) {
    var replaced = new HashMap<Node, Node>();
    var changed = new ArrayList<Step>();
    for (Step step : steps) {
      List<Node> sinks =
          step instanceof Step.Flow flow
              ? flow.sinks()
              : step instanceof Step.Inspect inspect ? List.of(inspect.sink()) : List.of();
      for (Node node : Graphs.inOrder(sinks)) {
        if (!replaced.containsKey(node)) {
          replaced.put(node, change.apply(Graphs.relink(node, replaced)));
        }
      }
      List<Node> others = Graphs.replace(sinks, replaced);
      changed.add(
          step instanceof Step.Inspect inspect
              ? new Step.Inspect(inspect.view(), others.get(0), inspect.file())
              : others.isEmpty() ? step : new Step.Flow(others));
    }
    return withSteps(changed);
  }
}

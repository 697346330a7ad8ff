package pigpipe.toolkit.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import pigpipe.graph.Node;

/**
 * A script that has been analysed from start to end, in any language.
 *
 * @param name the script's file, as the user named it
 * @param settings what SET and -D gave, in order; the last value of a key holds for the whole
 *     script
 * @param shipped local files that every task needs, such as users' jars
 */
public record Script(
    String name, List<Step> steps, Map<String, String> settings, List<String> shipped) {
  public static final String JOB_NAME = "job.name";
  public static final String DEFAULT_PARALLEL = "default_parallel";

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
    return new Script(name, changed, settings, shipped);
  }
}

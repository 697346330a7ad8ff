package pigpipe.toolkit.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import pigpipe.engine.Summary;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.plan.Step;
import pigpipe.toolkit.rewrite.Rewrites;
import pigpipe.toolkit.shell.Words;
import pigpipe.toolkit.stage.Stage;
import pigpipe.toolkit.stage.Stages;

/**
 * Shows a script's logical plan, the rewrites that fire, and the stages that it takes on a cluster.
 */
public final class Explanation {
  private final String title;
  private final List<Flow> flows = new ArrayList<>();

  private record Flow(
      List<Node> written, List<String> rewrites, List<Node> rewritten, List<Stage> stages) {}

  public Explanation(Script script, boolean optimise) {
    title = script.name();
    int stagesSoFar = 0;
    for (Step step : script.steps()) {
      if (step instanceof Step.Flow flow) {
        var log = new ArrayList<String>();
        List<Node> sinks = optimise ? Rewrites.apply(flow.sinks(), log) : flow.sinks();
        List<Stage> stages = Stages.of(sinks, stagesSoFar + 1, script.defaultParallel()).all();
        stagesSoFar += stages.size();
        flows.add(new Flow(Graphs.inOrder(flow.sinks()), log, Graphs.inOrder(sinks), stages));
      }
    }
  }

  public String text() {
    var text = new StringJoiner("\n");
    for (Flow flow : flows) {
      String which = flows.size() == 1 ? "" : " of flow " + (flows.indexOf(flow) + 1);
      text.add("Logical plan" + which + "\n" + plan(flow.written).indent(2));
      text.add("Rewrites\n" + rewrites(flow).indent(2));
      if (!flow.rewrites.isEmpty()) {
        text.add("Plan after the rewrites\n" + plan(flow.rewritten).indent(2));
      }
      text.add("Stages\n" + stages(flow).indent(2));
    }
    return text.toString();
  }

  /** For Graphviz: each flow as it is written and after the rewrites, with its stages as a note. */
  public String dot() {
    var text = new StringBuilder("digraph plan {\n  node [shape=box, fontname=monospace];\n");
    for (int i = 0; i < flows.size(); i++) {
      Flow flow = flows.get(i);
      text.append(cluster("written" + i, "Logical plan", flow.written));
      if (!flow.rewrites.isEmpty()) {
        text.append(
            cluster("rewritten" + i, "After the rewrites\n" + rewrites(flow), flow.rewritten));
      }
      text.append("  stages" + i + " [shape=note, label=" + dotText(stages(flow)) + "];\n");
    }
    return text + "}\n";
  }

  public String html() {
    var page = new Page("Plan of " + title);
    for (Flow flow : flows) {
      if (flows.size() > 1) {
        page.add("h2", "Flow " + (flows.indexOf(flow) + 1));
      }
      page.add("h3", "Logical plan").picture(picture(flow.written)).add("pre", plan(flow.written));
      page.add("h3", "Rewrites").add("pre", rewrites(flow));
      if (!flow.rewrites.isEmpty()) {
        page.add("h3", "Plan after the rewrites")
            .picture(picture(flow.rewritten))
            .add("pre", plan(flow.rewritten));
      }
      page.add("h3", "Stages").add("pre", stages(flow));
    }
    return page.html();
  }

  private static Picture picture(List<Node> steps) {
    var labels = new Labels(steps);
    return new Picture(
        steps, step -> new Picture.Box(labels.name(step), Labels.command(step), "", false, ""));
  }

  private static String plan(List<Node> steps) {
    var labels = new Labels(steps);
    var lines = new StringJoiner("\n");
    for (Node step : steps) {
      lines.add(labels.statement(step));
    }
    return lines.toString();
  }

  private static String rewrites(Flow flow) {
    return flow.rewrites.isEmpty() ? "none" : String.join("\n", flow.rewrites);
  }

  private static String stages(Flow flow) {
    var lines = new StringJoiner("\n");
    for (Stage stage : flow.stages) {
      lines.add(
          "Stage "
              + stage.number()
              + (stage.reducer() == null
                  ? ", mappers only"
                  : stage.reducers() > 0 ? ", " + Summary.count(stage.reducers(), "reducer") : ""));
      for (Stage.Mapper mapper : stage.mappers()) {
        lines.add(command("map " + mapper.input(), mapper.command()));
      }
      if (stage.combiner() != null) {
        lines.add(command("combine", stage.combiner()));
      }
      if (stage.reducer() != null) {
        lines.add(command("sort, then reduce", stage.reducer()));
      }
    }
    return lines.toString();
  }

  private static String command(String role, Stage.Command command) {
    return "  " + role + "\n    " + Words.command(Words.quote(command.words()), "    ");
  }

  private static String cluster(String id, String label, List<Node> steps) {
    var labels = new Labels(steps);
    var text =
        new StringBuilder("  subgraph cluster_" + id + " {\n    label=" + dotText(label) + ";\n");
    for (Node step : steps) {
      String node = id + "_" + steps.indexOf(step);
      text.append(
          "    "
              + node
              + " [label="
              + dotText(labels.name(step) + "\n" + Labels.command(step))
              + "];\n");
      for (Node input : step.dependencies()) {
        text.append(
            "    "
                + id
                + "_"
                + steps.indexOf(input)
                + " -> "
                + node
                + (step.inputs().contains(input) ? "" : " [style=dashed]")
                + ";\n");
      }
    }
    return text + "  }\n";
  }

  /** A string of left-aligned lines. */
  private static String dotText(String text) {
    return '"'
        + text.replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("&", "&amp;")
            .replace("\n", "\\l")
        + "\\l\"";
  }
}

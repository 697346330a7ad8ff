package pigpipe.toolkit.inspect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pigpipe.engine.Summary;
import pigpipe.error.Failure;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;
import pigpipe.toolkit.plan.Script;

/** Watches a local run, and then describes it on one page. */
public final class RunReport {
  private static final int SHOWN_KEYS = 5;

  private final List<Node> steps = new ArrayList<>();
  private final Map<Node, Measures> measures = new HashMap<>();
  private final Script watched;
  private final long start = System.nanoTime();

  public RunReport(Script script) {
    watched = script.withFlows(this::watch);
  }

  /** The script to run, which gives the same rows. */
  public Script script() {
    return watched;
  }

  /**
   * {@code summary} is what the run said at its end, and {@code failure} what stopped it, if
   * anything did.
   */
  public String html(String summary, @Nullable Failure failure) {
    var labels = new Labels(steps);
    var page = new Page("Run of " + watched.name());
    long millis = (System.nanoTime() - start) / 1_000_000;
    page.add("p", (failure == null ? "Finished in " : "Failed after ") + time(millis) + ".");
    if (failure != null) {
      page.alert("", "The counts below are those at the time of the failure.")
          .add("pre", failure.describe());
    }
    if (!summary.isEmpty()) {
      page.add("pre", summary.stripTrailing());
    }
    Function<Node, List<String>> findings =
        step -> failure == null ? Findings.of(step, of(step)) : List.of();
    for (Node step : steps) {
      findings
          .apply(step)
          .forEach(finding -> page.alert(id(step), labels.name(step) + " " + finding));
    }
    page.add("h2", "Data flow");
    page.add(
        "p",
        "These are the steps that ran, after any rewrites. With --no-optimize, each statement is a step of its own.");
    page.picture(
        new Picture(
            steps,
            step ->
                new Picture.Box(
                    labels.name(step),
                    Labels.command(step),
                    Summary.count(of(step).rowsOut(), "row") + ", " + time(of(step).millis()),
                    !findings.apply(step).isEmpty(),
                    id(step))));
    page.add("h2", "Steps")
        .add("p", "Times add up over threads. A field is parsed by the first step that uses it.");
    for (Node step : steps) {
      page.section(
              id(step),
              labels.name(step)
                  + (step.position() == null ? "" : ", line " + step.position().line()))
          .add("pre", labels.statement(step));
      findings.apply(step).forEach(finding -> page.alert("", "This step " + finding));
      describe(step, page);
    }
    return page.html();
  }

  private List<Node> watch(List<Node> sinks) {
    var replaced = new HashMap<Node, Node>();
    var scales = new ArrayList<Node>();
    // Flows may share nodes, but each runs them anew, so each is measured on a copy of its own.
    List<Node> own = Graphs.rewrite(sinks, node -> node.withOperator(node.operator()));
    for (Node step : Graphs.inOrder(own)) {
      var measured = new Measures(step);
      Node linked = Graphs.relink(step, replaced);
      steps.add(step);
      measures.put(step, measured);
      replaced.put(step, linked.withOperator(new Watched(step.operator(), measured)));
      scales.addAll(measured.scales(linked.inputs(), linked.scalars()));
    }
    return Stream.concat(Graphs.replace(own, replaced).stream(), scales.stream()).toList();
  }

  private void describe(Node step, Page page) {
    Measures measured = of(step);
    String in =
        measured.rowsIn().stream()
            .map(rows -> Summary.count(rows, "row"))
            .collect(Collectors.joining(" and "));
    page.add(
        "p",
        (in.isEmpty() ? "" : in + " in, ")
            + Summary.count(measured.rowsOut(), "row")
            + " out, "
            + time(measured.millis())
            + (measured.shuffles()
                ? ", " + Summary.count(measured.shuffledBytes(), "byte") + " shuffled."
                : "."));
    if (!measured.examples().isEmpty()) {
      page.table(Table.of(step.schema(), measured.examples()));
    }
    HeavyKeys keys = measured.keys();
    List<List<String>> heaviest =
        keys.heaviest(SHOWN_KEYS).stream()
            .map(
                key ->
                    List.of(
                        key.text(),
                        (keys.isEstimated() ? "about " : "") + Summary.count(key.rows(), "row"),
                        100 * key.rows() / keys.rows() + "%"))
            .toList();
    if (!heaviest.isEmpty()) {
      page.table(new Table(List.of("Heaviest keys", "Rows", "Share"), List.of(), heaviest));
    }
  }

  private Measures of(Node step) {
    return requireNonNull(measures.get(step));
  }

  private String id(Node step) {
    return "step-" + (steps.indexOf(step) + 1);
  }

  private static String time(long millis) {
    return millis < 1000 ? millis + " ms" : Math.round(millis / 100.0) / 10.0 + " s";
  }
}

package pigpipe.toolkit.inspect;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import pigpipe.data.Tuple;
import pigpipe.engine.Summary;
import pigpipe.error.Position;
import pigpipe.graph.Node;
import pigpipe.toolkit.sample.Sampler;

/** Shows a few real rows passing through each step. */
public final class Illustration {
  private static final Sampler.Wanted FEW = new Sampler.Wanted(4, false, 0);
  private static final int SHOWN = 8;

  private Illustration() {}

  /** {@code earlier} are sinks whose stored rows the illustrated ones may load. */
  public static String of(List<Node> earlier, List<Node> sinks) {
    List<Sampler.Example> examples = Sampler.of(earlier, sinks, FEW).examples(SHOWN);
    var text = new StringJoiner("\n");
    for (Sampler.Example example : examples) {
      var rows = new ArrayList<List<String>>();
      for (Tuple row : example.rows()) {
        rows.add(Table.cells(row));
      }
      long more = example.count() - rows.size();
      text.add(
          heading(example.step())
              + Table.of(example.step().schema(), rows).text()
              + (more > 0 ? "  and " + Summary.count(more, "more row") + "\n" : "")
              + (example.lacks().isEmpty()
                  ? ""
                  : "  With all the rows that were tried, this step "
                      + String.join(" and ", example.lacks())
                      + ".\n"));
    }
    return text.toString();
  }

  /** A line for each step, with its rows on a sample and any goals that it misses. */
  public static String summary(List<Sampler.Example> examples) {
    var rows = new ArrayList<List<String>>();
    for (Sampler.Example example : examples) {
      Node step = example.step();
      rows.add(
          List.of(
              requireNonNullElse(step.alias(), ""),
              Labels.verb(step),
              Long.toString(example.count()),
              String.join(" and ", example.lacks())));
    }
    return new Table(List.of("alias", "step", "rows", "warning"), List.of(), rows).text();
  }

  private static String heading(Node step) {
    Position position = step.position();
    String name = requireNonNullElse(step.alias(), Labels.verb(step));
    return position == null
        ? name + "\n"
        : name + ", line " + position.line() + ": " + position.lineText().strip() + "\n";
  }
}

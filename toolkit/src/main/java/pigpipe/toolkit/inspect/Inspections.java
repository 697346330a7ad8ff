package pigpipe.toolkit.inspect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import pigpipe.error.Failure;
import pigpipe.graph.Node;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.plan.Step;

/**
 * Carries out the EXPLAIN and ILLUSTRATE statements of a script before it runs, and leaves their
 * text in their place.
 */
public record Inspections(boolean optimise, boolean readsData, Consumer<Failure> warnings) {
  public Script apply(Script script) {
    var steps = new ArrayList<Step>();
    var earlier = new ArrayList<Node>();
    for (Step step : script.steps()) {
      if (step instanceof Step.Flow flow) {
        earlier.addAll(flow.sinks());
      }
      if (!(step instanceof Step.Inspect inspect)) {
        steps.add(step);
      } else if (inspect.view() != Step.Inspect.View.ROWS) {
        var plan =
            new Explanation(
                script.withSteps(List.of(new Step.Flow(List.of(inspect.sink())))), optimise);
        steps.add(
            show(inspect, inspect.view() == Step.Inspect.View.DOT ? plan.dot() : plan.text()));
      } else if (readsData) {
        try {
          steps.add(show(inspect, Illustration.of(earlier, List.of(inspect.sink()))));
        } catch (Failure failure) {
          warnings.accept(
              Failure.usage("nothing is illustrated: " + failure.getMessage())
                  .at(inspect.sink().position()));
        }
      }
    }
    return script.withSteps(steps);
  }

  private static Step show(Step.Inspect inspect, String text) {
    String file = inspect.file();
    return file == null
        ? new Step.Print(text)
        : new Step.Program(
            List.of("sh", "-c", "printf %s \"$2\" >\"$1\"", "sh", file, text),
            requireNonNull(inspect.sink().position()));
  }
}

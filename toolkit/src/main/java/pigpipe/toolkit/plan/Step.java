package pigpipe.toolkit.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.catalog.TableCommands;
import pigpipe.error.Position;
import pigpipe.graph.Node;
import pigpipe.io.FileCommands;

/** One thing that a script does. A step starts when the one before it has ended. */
public sealed interface Step {
  /**
   * Operators that run together, so that one scan can feed many outputs.
   *
   * @param sinks the nodes that are run for their effect: a Store to a folder, a Store to stdout (a
   *     DUMP; a flow has at most one), or an Assert
   */
  record Flow(List<Node> sinks) implements Step {}

  /** Text for stdout, such as that of DESCRIBE, with its line ends. */
  record Print(String text) implements Step {}

  /** A file command, as the words that {@link FileCommands} takes. */
  record FileCommand(List<String> words, Position position) implements Step {}

  /** A change to a warehouse, or a look into it, as the words that {@link TableCommands} takes. */
  record Tables(List<String> words, @Nullable Position position) implements Step {}

  /** A program and its arguments. No shell reads them. */
  record Program(List<String> words, Position position) implements Step {}

  /**
   * An EXPLAIN or ILLUSTRATE of what a DUMP would print. It becomes a {@link Print} before the
   * script runs.
   *
   * @param file where the text goes; null for stdout
   */
  record Inspect(View view, Node sink, @Nullable String file) implements Step {
    /** The plan as text or for Graphviz, or example rows. */
    public enum View {
      PLAN,
      DOT,
      ROWS
    }
  }
}

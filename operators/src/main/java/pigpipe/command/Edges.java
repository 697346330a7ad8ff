package pigpipe.command;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.format.Formats;
import pigpipe.format.Loader;
import pigpipe.format.Origin;
import pigpipe.format.Target;
import pigpipe.graph.Node;
import pigpipe.operator.Load;
import pigpipe.operator.Part;
import pigpipe.operator.Store;
import pigpipe.syntax.FunctionSpec;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Span;

/** The loads and stores at the edges of a command, in the formats that its options ask for. */
final class Edges {
  private Edges() {}

  /** Reads the files, or stdin when there are none. */
  static Node load(
      Segment segment, List<String> files, @Nullable String schema, @Nullable String using) {
    Origin origin = origin(segment, files);
    Loader loader =
        using == null ? Formats.PIG_STORAGE : Formats.loader(spec(Options.USING, using));
    return Node.of(new Load(origin, loader, Segment.schema(Options.SCHEMA, schema)));
  }

  static Node toStdout(Segment segment, Node rows) {
    String tag = segment.arguments().value(Options.TAG);
    if (rows.operator() instanceof Part part && part.givesLines()) {
      return Node.of(new Store(Target.stdout(tag), Formats.RAW), rows);
    }
    return store(segment, rows, Target.stdout(tag).withLabel(requireNonNullElse(tag, "stdout")));
  }

  static Node store(Segment segment, Node rows, Target target) {
    String to = segment.arguments().value(Options.TO);
    return Node.of(
        new Store(target, to == null ? Formats.PIG_STORAGE : Formats.storer(spec(Options.TO, to))),
        rows);
  }

  private static Origin origin(Segment segment, List<String> files) {
    Command command = segment.command();
    String tag = files.isEmpty() ? segment.arguments().value(Options.FROM) : null;
    String instead = files.isEmpty() && tag == null ? command.value(Options.INPUT) : null;
    if (instead != null) {
      return Origin.files(instead)
          .withLabel(requireNonNullElse(command.value(Options.SOURCE), instead));
    }
    if (files.isEmpty() || files.contains(Origin.STDIN)) {
      command.claimStdin(tag);
    }
    return files.isEmpty()
        ? Origin.stdin(tag).withLabel(tag == null ? command.value(Options.SOURCE) : null)
        : new Origin(files, null, null);
  }

  private static FunctionSpec spec(Option option, String text) {
    return Resolver.functionSpec(Span.of(option.name(), text));
  }
}

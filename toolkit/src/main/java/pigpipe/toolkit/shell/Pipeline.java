package pigpipe.toolkit.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import pigpipe.toolkit.stage.Result;
import pigpipe.toolkit.stage.Stage;

/** A stage on one machine: mappers, sort, reducer, and the command that keeps the result. */
final class Pipeline {
  private Pipeline() {}

  /** Writes the commands of a stage's processes. */
  interface Commands {
    /** The commands of a pipe that reads the mapper's input, and prints what the mapper does. */
    List<List<String>> mapper(Stage.Mapper mapper);

    List<String> reducer(Stage.Command reducer);
  }

  /** Each line starts with {@code indent}. */
  static String of(Stage stage, Commands commands, String indent) {
    var text = new StringBuilder(indent);
    String inner = indent + "  ";
    if (stage.mappers().size() == 1) {
      text.append(pipe(commands.mapper(stage.mappers().get(0)), indent));
    } else {
      text.append("{\n");
      for (Stage.Mapper mapper : stage.mappers()) {
        if (!mapper.command().repeatable()) {
          // As under Hadoop; UniqueID takes it. The braces are a subshell, being part of a pipe.
          text.append(
              inner + "export mapreduce_task_partition=" + stage.mappers().indexOf(mapper) + "\n");
        }
        text.append(inner).append(pipe(commands.mapper(mapper), inner)).append('\n');
      }
      text.append(indent).append('}');
    }
    var rest = new ArrayList<String>();
    Stage.Command reducer = stage.reducer();
    if (reducer != null) {
      rest.add("try env LC_ALL=C sort");
      rest.add(tried(commands.reducer(reducer), inner));
    }
    rest.add(
        "pig-job "
            + (stage.isTagged() ? "route " : "write ")
            + String.join(" ", stage.results().stream().map(Result::name).toList()));
    rest.forEach(command -> text.append(" |\n").append(inner).append(command));
    return text + "\n";
  }

  /** Prints the rows of a temporary result. */
  static List<String> cat(String result) {
    return List.of("cat", Words.inWorkspace(result) + "/part-*");
  }

  static List<String> with(List<String> words, String... more) {
    return Stream.concat(words.stream(), Stream.of(more)).toList();
  }

  private static String pipe(List<List<String>> commands, String indent) {
    var text = new StringBuilder(tried(commands.get(0), indent));
    for (List<String> command : commands.subList(1, commands.size())) {
      text.append(" |\n  ").append(indent).append(tried(command, indent + "  "));
    }
    return text.toString();
  }

  private static String tried(List<String> words, String indent) {
    return "try " + Words.command(words, indent);
  }
}

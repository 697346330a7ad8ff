package pigpipe.toolkit.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pigpipe.toolkit.stage.Stage;

/** The files of one stage in a job folder, and how run.sh runs them on one machine. */
final class StageFiles implements Pipeline.Commands {
  /** Linux takes no argument of more than 128 kB. */
  private static final int LONGEST_COMMAND = 30_000;

  private final Stage stage;
  private final Layout layout;

  StageFiles(Stage stage, Layout layout) {
    this.stage = stage;
    this.layout = layout;
  }

  /** The name and text of each file. */
  Map<String, String> texts() {
    var texts = new TreeMap<String, String>();
    for (Stage.Mapper mapper : stage.mappers()) {
      texts.put(
          stage.file(mapper),
          text(
              "The mapper of stage " + stage.number() + ", for " + mapper.name(),
              mapper.command()));
    }
    Stage.Command combiner = stage.combiner();
    if (combiner != null) {
      texts.put(
          stage.file("combine"),
          text("The combiner of stage " + stage.number() + ", which only Hadoop runs", combiner));
    }
    Stage.Command reducer = stage.reducer();
    if (reducer != null) {
      texts.put(
          stage.file("reduce"),
          text("The reducer of stage " + stage.number() + ", for lines sorted as bytes", reducer));
    }
    return texts;
  }

  @Override
  public List<List<String>> mapper(Stage.Mapper mapper) {
    List<String> run = run(stage.file(mapper));
    return mapper.temporary()
        ? List.of(Pipeline.cat(mapper.input()), run)
        : List.of(Pipeline.with(run, "--input", layout.path(mapper.input())));
  }

  @Override
  public List<String> reducer(Stage.Command reducer) {
    return run(stage.file("reduce"));
  }

  /**
   * The commands that put all but the first of too many words in a file. printf is built into sh,
   * so it has no limit.
   */
  static Optional<String> savingArguments(List<String> quoted, String file) {
    if (quoted.stream().mapToInt(String::length).sum() < LONGEST_COMMAND) {
      return Optional.empty();
    }
    return Optional.of(
        "printf '%s\\0' "
            + Words.command(quoted.subList(1, quoted.size()), "")
            + " >"
            + file
            + "\n");
  }

  private static List<String> run(String file) {
    return List.of("sh", "\"$job/" + file + '"');
  }

  private static String text(String title, Stage.Command command) {
    var words = new ArrayList<>(Words.quote(command.words()));
    String file = "\"${PIGPIPE_WORK:-${TMPDIR:-/tmp}}/.arguments-$$\"";
    Optional<String> saving = savingArguments(words, file);
    if (saving.isPresent()) {
      words.subList(1, words.size()).clear();
      words.addAll(List.of("--args-file", file));
    }
    words.set(0, "\"$bin/" + words.get(0) + '"');
    words.add("\"$@\"");
    return "#!/bin/sh\n"
        + Words.comment(title + ".")
        + Comments.of(List.of(command))
        + StepWriter.STRICT
        + "bin=$(dirname -- \"$0\")/bin\n\n"
        + saving.orElse("")
        + "exec "
        + Words.command(words, "")
        + "\n";
  }
}

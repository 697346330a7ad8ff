package pigpipe.toolkit.shell;

import java.io.File;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pigpipe.io.Compression;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.plan.Step;
import pigpipe.toolkit.stage.Stage;

/** A whole script as one text, for a machine that has pigpipe's commands on its PATH. */
public final class PrintedScript implements Layout, Pipeline.Commands {
  /**
   * The commands that save the arguments of the stage that is being written, where they are too
   * long.
   */
  private final StringBuilder saving = new StringBuilder();

  private int saved;

  /** A file that a file command names may be something else by the time that it is read. */
  private final Set<String> changing = new HashSet<>();

  private PrintedScript(Script script) {
    for (Step step : script.steps()) {
      if (step instanceof Step.FileCommand command) {
        changing.addAll(command.words());
      }
    }
  }

  public static String of(Script script) {
    return "#!/bin/sh\n"
        + Words.comment("The plan of " + script.name() + ". It needs pigpipe's bin folder on PATH.")
        + StepWriter.STRICT
        + StepWriter.PROLOGUE
        + StepWriter.write(script, new PrintedScript(script));
  }

  @Override
  public String path(String path) {
    return Words.quote(path);
  }

  @Override
  public String stages(List<Stage> wave) {
    var text = new StringBuilder();
    for (Stage stage : wave) {
      text.append("\n# Stage ")
          .append(stage.number())
          .append('\n')
          .append(Comments.of(stage.commands()));
      String pipeline = Pipeline.of(stage, this, "");
      text.append(saving).append(pipeline);
      saving.setLength(0);
    }
    return text.toString();
  }

  @Override
  public List<List<String>> mapper(Stage.Mapper mapper) {
    List<String> words = words(mapper.command());
    if (mapper.temporary()) {
      return List.of(Pipeline.cat(mapper.input()), words);
    }
    String path = path(mapper.input());
    return isPlainFile(mapper.input()) && !changing.contains(mapper.input())
        ? List.of(List.of("cat", path), Pipeline.with(words, "--source", path))
        : List.of(Pipeline.with(words, "--input", path));
  }

  @Override
  public List<String> reducer(Stage.Command reducer) {
    return words(reducer);
  }

  private List<String> words(Stage.Command command) {
    List<String> words = Words.quote(command.words());
    String file = Words.inWorkspace(".arguments-" + ++saved);
    Optional<String> save = StageFiles.savingArguments(words, file);
    save.ifPresent(saving::append);
    return save.isEmpty() ? words : List.of(words.get(0), "--args-file", file);
  }

  /** Folders, globs and archives are left to the operator, which knows where each file starts. */
  private static boolean isPlainFile(String path) {
    return !path.startsWith("-")
        && Compression.of(path) == Compression.NONE
        && new File(path).isFile();
  }
}

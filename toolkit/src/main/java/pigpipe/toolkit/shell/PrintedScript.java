package pigpipe.toolkit.shell;

import java.io.File;
import java.util.List;
import pigpipe.io.Compression;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.stage.Stage;

/** A whole script as one text, for a machine that has pigpipe's commands on its PATH. */
public final class PrintedScript implements Layout, Pipeline.Commands {
  private PrintedScript() {}

  public static String of(Script script) {
    return "#!/bin/sh\n"
        + Words.comment("The plan of " + script.name() + ". It needs pigpipe's bin folder on PATH.")
        + StepWriter.STRICT
        + StepWriter.PROLOGUE
        + StepWriter.write(script, new PrintedScript());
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
      text.append(Pipeline.of(stage, this, ""));
    }
    return text.toString();
  }

  @Override
  public List<List<String>> mapper(Stage.Mapper mapper) {
    List<String> words = Words.quote(mapper.command().words());
    if (mapper.temporary()) {
      return List.of(Pipeline.cat(mapper.input()), words);
    }
    String path = path(mapper.input());
    return isPlainFile(mapper.input())
        ? List.of(List.of("cat", path), Pipeline.with(words, "--source", path))
        : List.of(Pipeline.with(words, "--input", path));
  }

  @Override
  public List<String> reducer(Stage.Command reducer) {
    return Words.quote(reducer.words());
  }

  /** Folders, globs and archives are left to the operator, which knows where each file starts. */
  private static boolean isPlainFile(String path) {
    return !path.startsWith("-")
        && Compression.of(path) == Compression.NONE
        && new File(path).isFile();
  }
}

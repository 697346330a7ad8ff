package pigpipe.toolkit.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import pigpipe.job.JobFiles;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.stage.Stage;

/** The text of a job folder's run.sh, and of the stage files that it runs. */
final class RunScript implements Layout {
  static final String NAME = "run.sh";

  private static final String USAGE =
      "sh run.sh [--hadoop [--resume] [-DNAME=VALUE]...] [VARIABLE=PATH]...";

  private final Script script;
  private final Map<String, String> variables;
  private final Map<String, String> files = new TreeMap<>();

  private RunScript(Script script) {
    this.script = script;
    this.variables = ScriptPaths.of(script);
  }

  /** The name and text of each file. */
  static Map<String, String> files(Script script) {
    var run = new RunScript(script);
    String steps = StepWriter.write(script, run);
    run.files.put(NAME, run.opening() + steps);
    run.files.put(JobFiles.taskScript().getKey(), JobFiles.taskScript().getValue());
    return run.files;
  }

  @Override
  public String path(String path) {
    return "\"$" + variables.get(path) + '"';
  }

  @Override
  public String stages(List<Stage> wave) {
    var comments = new StringBuilder("\n");
    var submit = new StringJoiner(" \\\n    ", "  pig-job submit \\\n    ", "\n");
    var pipelines = new StringBuilder();
    for (Stage stage : wave) {
      var stageFiles = new StageFiles(stage, this);
      files.putAll(stageFiles.texts());
      comments
          .append("# Stage ")
          .append(stage.number())
          .append('\n')
          .append(Comments.of(stage.commands()));
      submit.add(Words.command(JobArguments.quoted(this).submit(stage), "    "));
      pipelines.append(Pipeline.of(stage, stageFiles, "  "));
    }
    return comments + "if [ \"$hadoop\" ]; then\n" + submit + "else\n" + pipelines + "fi\n";
  }

  private String opening() {
    var text = new StringBuilder("#!/bin/sh\n");
    text.append(Words.comment("Runs " + script.name() + " on this machine, or on Hadoop."))
        .append("#\n# Usage: " + USAGE + "\n");
    text.append(StepWriter.STRICT)
        .append(
            "\n# Inputs and outputs. Relative paths start from the folder where the job is run.\n");
    variables.forEach((path, name) -> text.append(name + "=" + Words.quote(path) + "\n"));
    text.append("\nhadoop=\nfor word in \"$@\"; do\n  case $word in\n");
    variables
        .values()
        .forEach(name -> text.append("    " + name + "=*) " + name + "=${word#*=} ;;\n"));
    text.append(
"""
    --hadoop) hadoop=yes ;;
    --resume | -D?*=*) ;;
    *)
      printf 'run.sh: what is %s?\\nUsage: %s\\n' "$word" \\
""");
    text.append("        '" + USAGE + "' >&2\n");
    text.append(
"""
      exit 2
      ;;
  esac
done

job=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
PATH=$job/bin:$PATH
""");
    return text
        + StepWriter.PROLOGUE
        + "\n[ $# = 0 ] || "
        + Words.command(configuration(), "")
        + "\n";
  }

  /** The script's own settings come first, so that those of the command line win. */
  private List<String> configuration() {
    var words = new ArrayList<>(List.of("pig-job", "configure"));
    JobArguments.settings(script).forEach(setting -> words.add(Words.quote("-D" + setting)));
    words.add("\"$@\"");
    return words;
  }
}

package pigpipe.toolkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import pigpipe.error.Failure;
import pigpipe.format.Streams;
import pigpipe.io.Locations;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.shell.JobFolder;
import pigpipe.toolkit.shell.PrintedScript;

/** {@code pigpipe plan}. */
final class PlanCommand implements Subcommand {
  @Override
  public void describe(CommandSpec command) {
    Options.single(
        command,
        "DIR",
        "Write a job folder, which runs where pigpipe is not installed.",
        "-o",
        "--output");
    Options.flag(
        command,
        "Add a small Java runtime to the folder, for Hadoop nodes without Java 17.",
        "--ship-java");
    ScriptOptions.describe(command);
    command
        .usageMessage()
        .footer(
            "%nExamples:",
            "  pigpipe plan sales.pig | sh",
            "  pigpipe plan -o job sales.pig && sh job/run.sh --hadoop");
  }

  @Override
  public void run(ParseResult arguments) {
    boolean shipJava = arguments.hasMatchedOption("--ship-java");
    if (shipJava && !arguments.hasMatchedOption("-o")) {
      throw Failure.usage("--ship-java needs a job folder").hint("Name one with -o.");
    }
    Script script = new ScriptOptions(arguments).analyse();
    if (arguments.hasMatchedOption("-o")) {
      JobFolder.write(script, Locations.path(arguments.matchedOptionValue("-o", "")), shipJava);
    } else {
      byte[] text = PrintedScript.of(script).getBytes(UTF_8);
      Streams.standard().write(text, text.length);
    }
  }
}

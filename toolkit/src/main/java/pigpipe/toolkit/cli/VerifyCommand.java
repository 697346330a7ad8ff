package pigpipe.toolkit.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;
import pigpipe.toolkit.verify.ScriptVerifier;

/** {@code pigpipe verify}. */
final class VerifyCommand implements Subcommand {
  @Override
  public void describe(CommandSpec command) {
    ScriptOptions.describe(command);
    command
        .usageMessage()
        .footer(
            "%nIt stores nothing, and leaves out the script's file commands. Give it a sample:",
            "  pigpipe verify --input purchases=sample.tsv sales.pig");
  }

  @Override
  public void run(ParseResult arguments) {
    ScriptVerifier.verify(new ScriptOptions(arguments).analyseDry());
  }
}

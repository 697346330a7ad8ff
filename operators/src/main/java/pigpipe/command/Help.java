package pigpipe.command;

import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The text of --help and --version. */
final class Help {
  private static final int WIDTH = 100;

  private Help() {}

  static String of(String verb) {
    Usage usage = Verbs.of(verb).usage();
    CommandSpec spec = Arguments.spec(verb, usage);
    String clause = usage.clause().isEmpty() ? "" : usage.clause() + " ";
    spec.usageMessage()
        .width(WIDTH)
        .sortOptions(false)
        .customSynopsis(
            "pig-" + verb + " [OPTION]... " + clause + "[FILE]... [then OPERATOR ...]...")
        .description(usage.summary(), "");
    String options = new CommandLine(spec).getUsageMessage(CommandLine.Help.Ansi.OFF);
    return options + "\nExamples:\n  " + String.join("\n  ", usage.examples()) + "\n";
  }

  static String version() {
    return "pigpipe " + Help.class.getPackage().getImplementationVersion() + "\n";
  }
}

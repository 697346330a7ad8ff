package pigpipe.toolkit.cli;

import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A command's help, in roff. */
final class ManPage {
  private final StringBuilder page = new StringBuilder();

  private ManPage() {}

  static String of(CommandSpec command, List<String> seeAlso) {
    var manual = new ManPage();
    manual.request(".TH " + command.name().toUpperCase(Locale.ROOT) + " 1 \"\" pigpipe");
    manual.request(".SH NAME").text(command.name() + " - " + summary(command));
    manual.request(".SH SYNOPSIS").verbatim(synopsis(command));
    if (command.subcommands().isEmpty()) {
      manual.request(".SH OPTIONS").optionsAndExamples(command);
    }
    command
        .subcommands()
        .forEach(
            (word, subcommand) -> {
              CommandSpec spec = subcommand.getCommandSpec();
              manual
                  .request(".SH \"PIGPIPE " + word.toUpperCase(Locale.ROOT) + "\"")
                  .text(summary(spec))
                  .optionsAndExamples(spec);
            });
    manual
        .request(".SH \"EXIT STATUS\"")
        .text("0 done; 1 the run failed; 2 a wrong command or script; 141 stdout was closed.");
    manual.request(".SH \"SEE ALSO\"").text(String.join("(1), ", seeAlso) + "(1)");
    return manual.page.toString();
  }

  static String summary(CommandSpec command) {
    return command.usageMessage().description()[0];
  }

  private static String synopsis(CommandSpec command) {
    return String.join("\n", command.usageMessage().customSynopsis());
  }

  private void optionsAndExamples(CommandSpec command) {
    for (ArgSpec argument : command.args()) {
      if (!argument.hidden()) {
        String names =
            argument instanceof OptionSpec option ? String.join(", ", option.names()) : "";
        String value = argument.arity().max() == 0 ? "" : argument.paramLabel();
        request(".TP")
            .request(".B")
            .text((names + " " + value).strip())
            .text(String.join(" ", argument.description()));
      }
    }
    // The footer is a format, as picocli wants it.
    String examples =
        String.format(Locale.ROOT, String.join("%n", command.usageMessage().footer())).strip();
    if (!examples.isEmpty()) {
      request(".PP").verbatim(examples);
    }
  }

  private void verbatim(String lines) {
    request(".nf").text(lines).request(".fi");
  }

  private ManPage request(String line) {
    page.append(line).append('\n');
    return this;
  }

  /** Left alone, roff would turn these into typographic marks that no shell takes. */
  private ManPage text(String lines) {
    lines
        .lines()
        .forEach(
            line ->
                request(
                    (line.startsWith(".") ? "\\&" : "")
                        + line.replace("\\", "\\e")
                            .replace("-", "\\-")
                            .replace("'", "\\(aq")
                            .replace("`", "\\(ga")
                            .replace("~", "\\(ti")));
    return this;
  }
}

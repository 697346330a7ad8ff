package pigpipe.toolkit.cli;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Adds the usual kinds of option to a command. An option with no description is hidden. */
final class Options {
  private Options() {}

  static void flag(CommandSpec command, String description, String... names) {
    command.addOption(option(description, names).build());
  }

  static void single(CommandSpec command, String label, String description, String... names) {
    command.addOption(option(description, names).paramLabel(label).type(String.class).build());
  }

  static void repeated(CommandSpec command, String label, String description, String... names) {
    command.addOption(
        option(description, names)
            .paramLabel(label)
            .type(List.class)
            .auxiliaryTypes(String.class)
            .build());
  }

  private static OptionSpec.Builder option(String description, String... names) {
    return OptionSpec.builder(names).description(description).hidden(description.isEmpty());
  }
}

package pigpipe.toolkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import pigpipe.format.Streams;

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

  /** Prints a command's result as UTF-8, whatever the locale. */
  static void print(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    Streams.standard().write(bytes, bytes.length);
  }

  private static OptionSpec.Builder option(String description, String... names) {
    return OptionSpec.builder(names).description(description).hidden(description.isEmpty());
  }
}

package pigpipe.toolkit.cli;

import java.util.List;
import java.util.StringJoiner;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Completes a command's options and subcommands. Every other word is completed as a file. */
final class Completion {
  private Completion() {}

  static String forBash(CommandSpec command) {
    var cases = new StringBuilder();
    command
        .subcommands()
        .forEach(
            (word, sub) ->
                cases.append(
                    "    *:"
                        + word
                        + ":-*) words='"
                        + optionNames(sub.getCommandSpec())
                        + "' ;;\n"));
    cases.append(
        command.subcommands().isEmpty()
            ? "    *:*:-*) words='" + optionNames(command) + "' ;;\n"
            : "    1:*) words='" + String.join(" ", command.subcommands().keySet()) + "' ;;\n");
    return """
        _%1$s() {
          local word=${COMP_WORDS[COMP_CWORD]} words=
          case $COMP_CWORD:${COMP_WORDS[1]}:$word in
        %2$s  esac
          COMPREPLY=($(compgen -W "$words" -- "$word"))
        }
        complete -o default -F _%1$s %3$s
        """
        .formatted(command.name().replace('-', '_'), cases, command.name());
  }

  static String forZsh(CommandSpec command) {
    String start = "#compdef " + command.name() + "\n";
    if (command.subcommands().isEmpty()) {
      return start + zshArguments(command) + "\n";
    }
    var words = new StringJoiner(" ");
    var cases = new StringBuilder();
    command
        .subcommands()
        .forEach(
            (word, sub) -> {
              words.add(quote(word + ":" + ManPage.summary(sub.getCommandSpec())));
              cases.append("  *:" + word + ") " + zshArguments(sub.getCommandSpec()) + " ;;\n");
            });
    return start
        + """
        local -a subcommands=(%s)
        case $CURRENT:$words[2] in
          2:*) _describe command subcommands || _files ;;
        %s  *) _files ;;
        esac
        """
            .formatted(words, cases);
  }

  private static String optionNames(CommandSpec command) {
    var names = new StringJoiner(" ");
    shown(command).forEach(option -> names.add(String.join(" ", option.names())));
    return names.toString();
  }

  private static String zshArguments(CommandSpec command) {
    var words = new StringJoiner(" \\\n    ").add("_arguments");
    for (OptionSpec option : shown(command)) {
      String help = String.join(" ", option.description()).replaceAll("[\\[\\]\\\\:]", "\\\\$0");
      String value =
          option.arity().max() == 0
              ? ""
              : ":" + option.paramLabel().replace(":", "\\:") + ":_files";
      for (String name : option.names()) {
        words.add(quote("*" + name + "[" + help + "]" + value));
      }
    }
    return words.add("'*:file:_files'").toString();
  }

  private static List<OptionSpec> shown(CommandSpec command) {
    return command.options().stream().filter(option -> !option.hidden()).toList();
  }

  private static String quote(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}

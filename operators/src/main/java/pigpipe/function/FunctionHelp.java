package pigpipe.function;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import pigpipe.error.Failure;
import pigpipe.type.Names;

/** The functions' help, for a terminal and for the manual. */
public final class FunctionHelp {
  private FunctionHelp() {}

  /** Each family's names on a line. */
  public static String overview() {
    var text = new StringBuilder();
    for (Family family : Functions.families()) {
      text.append(family.title()).append('\n');
      text.append(
              wrap(family.functions().stream().map(Builtin::name).collect(Collectors.joining(" "))))
          .append('\n');
    }
    return text
        + "'pigpipe functions WORD' describes those that have the word in their name or summary.\n";
  }

  /** The functions with this name; or, if there is none, those that mention the word. */
  public static String search(String word) {
    String wanted = word.toLowerCase(Locale.ROOT);
    List<Builtin> found =
        Functions.all().stream()
            .filter(
                function ->
                    function.name().equalsIgnoreCase(word) || function.equals(Functions.find(word)))
            .toList();
    if (found.isEmpty()) {
      found =
          Functions.all().stream()
              .filter(
                  function ->
                      (function.name() + " " + function.summary())
                          .toLowerCase(Locale.ROOT)
                          .contains(wanted))
              .toList();
    }
    if (found.isEmpty()) {
      throw Failure.run("no function mentions " + Names.literal(word))
          .hint(Functions.suggestion(word));
    }
    return found.stream().map(FunctionHelp::describe).collect(Collectors.joining("\n"));
  }

  /** A section with a table for each family. */
  public static String markdown() {
    var text = new StringBuilder();
    for (Family family : Functions.families()) {
      text.append("\n## ").append(family.title()).append('\n');
      String prefix = null;
      for (Builtin function : family.functions()) {
        if (!function.prefix().equals(prefix)) {
          prefix = function.prefix();
          text.append(
              prefix.isEmpty() || prefix.equals(Family.PIG)
                  ? ""
                  : "\nIn `" + prefix.substring(0, prefix.length() - 1) + "`:\n");
          text.append("\n| Function | What it gives | Example |\n| --- | --- | --- |\n");
        }
        String forms =
            function.signatures().stream()
                .map(FunctionHelp::code)
                .collect(Collectors.joining("<br>"));
        String result = function.result() == null ? "" : " is " + code(function.result());
        text.append(
            "| "
                + forms
                + " | "
                + function.summary().replace("|", "\\|")
                + " | "
                + code(function.example())
                + result
                + " |\n");
      }
    }
    return text.toString();
  }

  private static String describe(Builtin function) {
    String result = function.result() == null ? "" : "  gives  " + function.result();
    String home =
        function.prefix().startsWith(Family.PIGGYBANK)
            ? "  Class: " + function.prefix() + function.name() + "\n"
            : "";
    return String.join("\n", function.signatures())
        + "\n"
        + wrap(function.summary())
        + "  "
        + function.example()
        + result
        + "\n"
        + home;
  }

  private static String code(String text) {
    return "`" + text.replace("|", "\\|") + "`";
  }

  private static String wrap(String text) {
    return text.replaceAll("(.{1,78})(?: |$)", "  $1\n");
  }
}

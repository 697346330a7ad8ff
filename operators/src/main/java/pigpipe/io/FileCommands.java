package pigpipe.io;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import pigpipe.error.Failure;
import pigpipe.error.Suggestions;

/**
 * A script's file commands, on local files. Each is given as its words: {@code fs -rm -r out}, or
 * one of Pig's short forms such as {@code rmf out}.
 */
public final class FileCommands {
  private static final int ANY = Integer.MAX_VALUE;

  /** What {@code fs} can do: the letters of its options, and how many paths it takes. */
  private enum Verb {
    APPEND("-appendToFile", "", 2, ANY),
    CAT("-cat -text", "", 1, ANY),
    COPY("-cp", "fpd", 2, ANY),
    COPY_ACROSS("-put -get -copyFromLocal -copyToLocal", "fpd", 1, ANY),
    ENDS("-head -tail", "", 1, 1),
    LIST("-ls", "RdCh", 0, ANY),
    MERGE("-getmerge", "n", 2, ANY),
    MKDIR("-mkdir", "p", 1, ANY),
    MODE("-chmod", "R", 2, ANY),
    MOVE("-mv -moveFromLocal", "", 2, ANY),
    REMOVE("-rm", "frR", 1, ANY),
    REMOVE_EMPTY("-rmdir", "", 1, ANY),
    REMOVE_TREE("-rmr", "f", 1, ANY),
    REPLICATION("-setrep", "Rw", 2, ANY),
    SIZES("-du", "s", 1, ANY),
    TEST("-test", "edfsz", 1, 1),
    TOUCH("-touchz -touch", "", 1, ANY);

    private final String names;
    private final String letters;
    private final int fewestPaths;
    private final int mostPaths;

    Verb(String names, String letters, int fewestPaths, int mostPaths) {
      this.names = names;
      this.letters = letters;
      this.fewestPaths = fewestPaths;
      this.mostPaths = mostPaths;
    }
  }

  private record Call(Verb verb, String name, String letters, List<String> paths) {
    boolean has(char letter) {
      return letters.indexOf(letter) >= 0;
    }
  }

  private FileCommands() {}

  /** Refuses a command that is wrong whatever the files are. */
  public static void check(List<String> words) {
    parse(fsArguments(words));
  }

  /** Runs a command. What it prints goes to {@code out}. */
  public static void run(List<String> words, OutputStream out) {
    Call call = parse(fsArguments(words));
    try {
      // Hadoop's own command names what it removes, and Pig's short forms do not.
      perform(call, words.get(0).startsWith("rm") ? OutputStream.nullOutputStream() : out);
      out.flush();
    } catch (IOException e) {
      throw Failure.io("run " + String.join(" ", words), e);
    }
  }

  /** The same command as arguments of {@code hadoop fs}. */
  public static List<String> fsArguments(List<String> words) {
    List<String> arguments =
        new ArrayList<>(
            switch (words.get(0)) {
              case "fs" -> List.of();
              case "rm" -> List.of("-rm", "-r");
              case "rmf" -> List.of("-rm", "-r", "-f");
              case "mkdir" -> List.of("-mkdir", "-p");
              case "cp", "copyFromLocal", "copyToLocal" -> List.of("-" + words.get(0), "-f");
              default -> List.of("-" + words.get(0));
            });
    for (String word : words.subList(1, words.size())) {
      // Pig's rm and rmf expand no pattern, and a script must not remove more here than it did
      // there.
      arguments.add(words.get(0).startsWith("rm") ? Glob.quote(word) : word);
    }
    return arguments;
  }

  private static void perform(Call call, OutputStream out) throws IOException {
    List<String> paths = call.paths();
    switch (call.verb()) {
      case APPEND -> FileTransfers.concatenate(paths, true, false);
      case CAT -> FileQueries.print(paths, out);
      case COPY, COPY_ACROSS ->
          FileTransfers.copy(paths.size() == 1 ? List.of(paths.get(0), ".") : paths, call.has('f'));
      case ENDS -> FileQueries.printEnd(paths.get(0), call.name().equals("-tail"), out);
      case REPLICATION -> paths.subList(1, paths.size()).forEach(Glob::require);
      case SIZES -> FileQueries.sizes(paths, call.has('s'), out);
      case LIST -> FileQueries.list(paths, call.has('R'), call.has('d'), out);
      case MERGE -> FileTransfers.concatenate(paths, false, call.has('n'));
      case MKDIR -> FileChanges.makeFolders(paths, call.has('p'));
      case MODE -> FileChanges.setMode(paths, call.has('R'));
      case MOVE -> FileTransfers.move(paths);
      case REMOVE -> FileChanges.remove(paths, call.has('r') || call.has('R'), call.has('f'), out);
      case REMOVE_EMPTY -> FileChanges.removeEmpty(paths);
      case REMOVE_TREE -> FileChanges.remove(paths, true, call.has('f'), out);
      case TEST -> FileQueries.test(paths.get(0), call.letters());
      case TOUCH -> FileChanges.touch(paths);
    }
  }

  private static Call parse(List<String> arguments) {
    String name = arguments.isEmpty() ? "" : arguments.get(0);
    Verb verb = verb(name);
    StringBuilder letters = new StringBuilder();
    int at = 1;
    for (; at < arguments.size() && arguments.get(at).startsWith("-"); at++) {
      String option = arguments.get(at).equals("-nl") ? "-n" : arguments.get(at);
      if (option.length() == 2 && verb.letters.contains(option.substring(1))) {
        letters.append(option.charAt(1));
      } else if (!option.equals("-skipTrash")) {
        throw Failure.usage("fs " + name + " has no option " + option)
            .hint("To pass it to Hadoop itself, write: sh hadoop fs " + name + " ...");
      }
    }
    List<String> paths = arguments.subList(at, arguments.size());
    if (paths.size() < verb.fewestPaths || paths.size() > verb.mostPaths) {
      String wanted = verb.fewestPaths == 1 ? "one path" : "two arguments";
      String range = verb.mostPaths == ANY ? " or more" : "";
      throw Failure.usage(name.substring(1) + " takes " + wanted + range);
    }
    return new Call(verb, name, letters.toString(), paths);
  }

  private static Verb verb(String name) {
    List<String> known = new ArrayList<>();
    for (Verb verb : Verb.values()) {
      known.addAll(Arrays.asList(verb.names.split(" ")));
      if (known.contains(name)) {
        return verb;
      }
    }
    String suggestion = Suggestions.didYouMean(name, known);
    throw Failure.usage(name.isEmpty() ? "fs needs a command" : "fs has no command " + name)
        .hint(suggestion.isEmpty() ? "It has " + String.join(" ", known) + "." : suggestion);
  }
}

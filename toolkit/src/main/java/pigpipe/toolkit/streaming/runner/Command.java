package pigpipe.toolkit.streaming.runner;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A mapper, combiner or reducer command, which Hadoop runs without a shell. */
record Command(String text) {
  private static final Pattern WORD = Pattern.compile("'([^']*)'?|\"([^\"]*)\"?|([^ '\"]+)");
  private static final Set<String> SHELL_WORDS = Set.of("|", "||", "&&", ";", "<", ">", ">>");

  /** Spaces and quotes both end a word, an empty word vanishes, and a backslash is plain. */
  List<String> words() {
    List<String> words = new ArrayList<>();
    Matcher word = WORD.matcher(text);
    while (word.find()) {
      for (int group = 1; group <= word.groupCount(); group++) {
        if (word.group(group) != null && !word.group(group).isEmpty()) {
          words.add(word.group(group));
        }
      }
    }
    return words;
  }

  /** The words, with the program looked for in the working folder and then on PATH. */
  List<String> resolve(Path workingFolder) {
    List<String> words = words();
    Path shipped = workingFolder.resolve(words.get(0));
    if (Files.isRegularFile(shipped)) {
      words.set(0, shipped.toString());
    }
    return words;
  }

  /** A likely reason why this command fails as a task though it works in a terminal, or "". */
  String advice(Path workingFolder) {
    for (String word : words()) {
      if (SHELL_WORDS.contains(word)) {
        return "Hadoop runs no shell, so " + word + " is an ordinary argument. Use sh -c \"...\".";
      }
      File shipped = workingFolder.resolve(word).toFile();
      if (new File(word).isFile() && !shipped.exists()) {
        return "A task has a working folder of its own. Ship the file with -files "
            + (word + ", and call it " + shipped.getName() + " in the command.");
      }
    }
    return "";
  }
}

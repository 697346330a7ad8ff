package pigpipe.toolkit.pig;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pigpipe.toolkit.pig.grunt.Statement;

/** The aliases whose statements failed. What uses them fails too, and is not worth a message. */
final class BrokenAliases {
  private final Set<String> aliases = new HashSet<>();

  void add(Statement statement) {
    aliases.addAll(words(statement, true));
  }

  void mend(Statement statement) {
    if (!aliases.isEmpty()) {
      aliases.removeAll(words(statement, true));
    }
  }

  boolean explains(Statement statement) {
    return !Collections.disjoint(aliases, words(statement, false));
  }

  /** The names that a statement defines, or its other words. It need not be one that parses. */
  private static List<String> words(Statement statement, boolean defined) {
    if (statement instanceof Statement.Command command) {
      return defined ? List.of() : command.arguments();
    }
    if (!(statement instanceof Statement.Latin latin)) {
      return List.of();
    }
    String text = latin.source().text().replaceAll("'[^']*'", "");
    Matcher targets =
        Pattern.compile("(?i)^[\\w\\s,]++(?==)|\\b\\w++(?=\\s+(if|otherwise)\\b)").matcher(text);
    String kept =
        defined
            ? targets
                .results()
                .map(java.util.regex.MatchResult::group)
                .collect(Collectors.joining(" "))
            : targets.replaceAll(" ");
    return Pattern.compile("\\w+")
        .matcher(kept)
        .results()
        .map(java.util.regex.MatchResult::group)
        .toList();
  }
}

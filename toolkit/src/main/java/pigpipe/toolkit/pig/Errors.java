package pigpipe.toolkit.pig;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pigpipe.error.Failure;
import pigpipe.toolkit.pig.grunt.Statement;
import pigpipe.toolkit.pig.relation.Listener;

/**
 * Decides which failures of a script's statements are told, and how. What uses the alias of a
 * failed statement is not worth another message. Pig checks types only in the relations that it
 * runs, so a mistake of that kind is only a warning until something needs the rows.
 */
final class Errors {
  private final Listener listener;
  private final Map<String, Failure> broken = new HashMap<>();
  private final Set<Failure> untold = new LinkedHashSet<>();

  Errors(Listener listener) {
    this.listener = listener;
  }

  /** Whether the statement must be passed over, because it uses an alias that failed. */
  boolean skips(Statement statement) {
    if (broken.isEmpty()) {
      return false;
    }
    List<String> defined = words(statement, true);
    for (String word : words(statement, false)) {
      Failure cause = broken.get(word);
      if (cause != null) {
        defined.forEach(alias -> broken.put(alias, cause));
        if (!onlyDefines(statement) && untold.remove(cause)) {
          listener.error(cause);
        }
        return true;
      }
    }
    defined.forEach(broken::remove);
    return false;
  }

  void add(Statement statement, Failure failure, boolean parsed) {
    words(statement, true).forEach(alias -> broken.put(alias, failure));
    if (parsed && onlyDefines(statement) && !failure.isAboutName()) {
      untold.add(failure);
    } else {
      listener.error(failure);
    }
  }

  /** Ends a text. Where nothing runs, the mistakes are all that there is to tell. */
  void tellUnused(boolean anythingRuns) {
    for (Failure failure : untold) {
      if (anythingRuns) {
        listener.warning(failure.in("in a relation that is never used"));
      } else {
        listener.error(failure);
      }
    }
  }

  void clear() {
    broken.clear();
    untold.clear();
  }

  private static boolean onlyDefines(Statement statement) {
    return statement instanceof Statement.Latin latin
        && Pattern.compile(
                "(?i)\\w+\\s*=\\s*+(?!store\\b|load\\b)(filter|foreach|order|distinct|\\w++(?!\\s*\\())")
            .matcher(latin.source().text())
            .lookingAt();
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
        Pattern.compile("(?i)^[\\w\\s,]++(?==(?!=))|\\b\\w++(?=\\s+(if|otherwise)\\b)")
            .matcher(text);
    String kept =
        defined
            ? targets.results().map(MatchResult::group).collect(Collectors.joining(" "))
            : targets.replaceAll(" ");
    return Pattern.compile("\\w+").matcher(kept).results().map(MatchResult::group).toList();
  }
}

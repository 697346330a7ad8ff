package pigpipe.toolkit.pig;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.error.Position;
import pigpipe.error.Suggestions;
import pigpipe.toolkit.source.SourceText;

/** Puts the syntax errors that newcomers make most into better words than the parser has. */
final class Mistakes {
  private static final List<String> OPERATIONS =
      List.of(
          "LOAD",
          "FILTER",
          "FOREACH",
          "GROUP",
          "COGROUP",
          "JOIN",
          "CROSS",
          "UNION",
          "DISTINCT",
          "ORDER",
          "LIMIT",
          "SAMPLE",
          "RANK",
          "CUBE",
          "STREAM");
  private static final List<String> STATEMENTS =
      List.of(
          "DUMP",
          "STORE",
          "DESCRIBE",
          "SPLIT",
          "DEFINE",
          "REGISTER",
          "IMPORT",
          "ASSERT",
          "EXPLAIN",
          "ILLUSTRATE");

  private Mistakes() {}

  static Parsed parse(SourceText statement) {
    try {
      return new Parsed(statement);
    } catch (Failure failure) {
      throw requireNonNullElse(recognise(statement), failure);
    }
  }

  private static @Nullable Failure recognise(SourceText statement) {
    Matcher start =
        Pattern.compile("(\\w+\\s*=\\s*)?(\\w+)\\s+[^\\s=,(]").matcher(statement.text());
    if (!start.lookingAt()) {
      return null;
    }
    boolean assigns = start.group(1) != null;
    String word = start.group(2).toUpperCase(Locale.ROOT);
    Position position = statement.position(start.start(2));
    if (word.equals("SELECT")) {
      return Failure.usage("Pig Latin has no SELECT")
          .hint("Write FOREACH relation GENERATE columns, or put HiveQL in a .hql file.")
          .at(position);
    } else if (!assigns && OPERATIONS.contains(word)) {
      return Failure.usage("the result of " + word + " needs a name")
          .hint("Write: result = " + word + " ...")
          .at(position);
    } else if (assigns && !word.equals("STORE") && STATEMENTS.contains(word)) {
      return Failure.usage(word + " has no result to name")
          .hint("Start the statement with " + word + ".")
          .at(position);
    } else if (OPERATIONS.contains(word) || STATEMENTS.contains(word)) {
      return null;
    }
    String nearest = Suggestions.didYouMean(word, assigns ? OPERATIONS : STATEMENTS);
    return nearest.isEmpty()
        ? null
        : Failure.usage("there is no " + (assigns ? "operator " : "command ") + start.group(2))
            .hint(nearest)
            .at(position);
  }
}

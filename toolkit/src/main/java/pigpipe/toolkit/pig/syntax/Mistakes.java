package pigpipe.toolkit.pig.syntax;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.error.Position;
import pigpipe.error.Suggestions;
import pigpipe.toolkit.source.SourceText;

/** Puts the syntax errors that newcomers make most into better words than the parser has. */
public final class Mistakes {
  private Mistakes() {}

  public static Parsed parse(SourceText statement) {
    try {
      return new Parsed(statement);
    } catch (Failure failure) {
      throw explain(statement, failure);
    }
  }

  private static Failure explain(SourceText statement, Failure failure) {
    Matcher start =
        Pattern.compile("(\\w+\\s*=\\s*)?(\\w+)\\s+([^\\s=,(]\\w*)").matcher(statement.text());
    if (!start.lookingAt()) {
      boolean badAlias = statement.text().matches("(?s)(\\d\\w*|\\w+[-.][-.\\w]*)\\s*=.*");
      return badAlias
          ? failure.orHint("An alias is a letter, then letters, digits and _.")
          : failure;
    }
    boolean assigns = start.group(1) != null;
    Position position = statement.position(start.start(2));
    Form form = Form.of(start.group(2));
    if (form == null) {
      return unknown(start.group(2), Form.of(start.group(3)), assigns, position, failure);
    }
    if (form.hasResult() && !assigns) {
      return Failure.usage("the result of " + form + " needs a name")
          .hint(form.hint())
          .at(position);
    } else if (assigns && !form.hasResult() && form != Form.STORE) {
      return Failure.usage(form + " has no result to name").hint(form.hint()).at(position);
    }
    return failure.orHint(form.hint());
  }

  /** {@code next} is the form of the word that follows, as in {@code b = a FILTER ...}. */
  private static Failure unknown(
      String word, @Nullable Form next, boolean assigns, Position position, Failure failure) {
    if (word.equalsIgnoreCase("select")) {
      return Failure.usage("Pig Latin has no SELECT")
          .hint("Write FOREACH relation GENERATE columns, or put HiveQL in a .hql file.")
          .at(position);
    }
    List<String> known =
        Arrays.stream(Form.values())
            .filter(form -> form.hasResult() == assigns)
            .map(Form::name)
            .toList();
    String nearest =
        word.equalsIgnoreCase("sort") ? Form.ORDER.hint() : Suggestions.didYouMean(word, known);
    if (nearest.isEmpty() || next != null) {
      return next == null ? failure : failure.orHint(next.hint());
    }
    return Failure.usage("there is no " + (assigns ? "operator " : "command ") + word)
        .hint(nearest)
        .at(position);
  }
}

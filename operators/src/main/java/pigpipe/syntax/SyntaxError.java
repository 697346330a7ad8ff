package pigpipe.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.error.Position;
import pigpipe.error.Suggestions;

/**
 * Puts a parser's complaint into words. Tokens are known here by text and name, because a grammar
 * that imports the expression grammar numbers them anew.
 */
final class SyntaxError {
  static final String SHELL_HINT =
      "If you wrote $1 or the like in double quotes, the shell replaced it: use single quotes.";

  private static final String OPENING = "([{";
  private static final String CLOSING = ")]}";
  private static final int MOST_CHOICES = 4;
  private static final int LONGEST_QUOTE = 30;

  private final Parser parser;
  private final Span span;
  private final Token found;
  private final List<String> expected = new ArrayList<>();

  SyntaxError(Parser parser, RecognitionException error, Span span) {
    this.parser = parser;
    this.span = span;
    this.found = error.getOffendingToken();
    // After looking ahead, the parser knows only what could have stood where it began.
    if (!(error instanceof NoViableAltException ahead) || found.equals(ahead.getStartToken())) {
      for (int type : error.getExpectedTokens().toArray()) {
        expected.add(tokenName(type));
      }
    }
  }

  Failure failure() {
    Failure known = knownMistake();
    if (known != null) {
      return known.at(span.position(found));
    }
    if ((expected.contains("';'") || startsStatement()) && previous() != null && startsLine()) {
      return Failure.usage("a semicolon is missing at the end of this statement").at(gap());
    }
    Token open = unclosedBracket();
    if (open != null && !wantsExpression() && (isEnd() || found.getText().equals(";"))) {
      return Failure.usage("this " + open.getText() + " is never closed").at(span.position(open));
    }
    return Failure.usage(mismatch()).hint(hint()).at(isEnd() ? gap() : span.position(found));
  }

  /** Habits from SQL, C and the shell. */
  private @Nullable Failure knownMistake() {
    String before = previous() == null ? "" : previous().getText();
    return switch (found.getText().toUpperCase(Locale.ROOT)) {
      case "=" -> mistake("= does not compare", "Write == to test for equality, or >= or <=.");
      case ">" -> before.equals("<") ? mistake("<> is not an operator", "Write != instead.") : null;
      case "\"", "\u201C", "\u201D" ->
          mistake("double quotes do not make a string", "Write 'text', or `name` for a column.");
      case "'", "\u2018", "\u2019" ->
          mistake("this string is never closed", "End it with '. Inside it, write \\' and \\\\.");
      case "`" -> mistake("this backtick is never closed", "");
      case "&" -> mistake("& is not an operator", "Write AND.");
      case "|" -> mistake("| is not an operator", "Write OR, or CONCAT(a, b) to join text.");
      case "!" -> mistake("! is not an operator", "Write NOT, or != to compare.");
      case "$" -> mistake("$ must be followed by a column's number", "The first column is $0.");
      case "*" -> before.equals("/") ? mistake("this comment is never closed", "") : null;
      case "LIKE" -> mistake("there is no LIKE", "Write name MATCHES 'a.*'.");
      case "BETWEEN" -> mistake("there is no BETWEEN", "Write x >= low AND x <= high.");
      default -> null;
    };
  }

  private static Failure mistake(String what, String hint) {
    return Failure.usage(what).hint(hint);
  }

  private String mismatch() {
    String wanted = wanted();
    if (isEnd()) {
      return wanted.isEmpty() ? "the text ends too early" : wanted + " is missing at the end";
    }
    return wanted.isEmpty()
        ? quoted(found) + " cannot stand here"
        : "expected " + wanted + ", not " + quoted(found);
  }

  private String wanted() {
    if (wantsExpression()) {
      return "an expression";
    } else if (expected.contains("NAME")) {
      return "a name";
    } else if (expected.contains("SCALAR_TYPE")) {
      return "a type";
    } else if (expected.contains("STRING")) {
      return "a string in single quotes";
    } else if (expected.contains("NUMBER")) {
      return "a number";
    }
    boolean fewChoices = expected.size() <= MOST_CHOICES && !expected.contains("EOF");
    return fewChoices ? String.join(" or ", expected) : "";
  }

  private String hint() {
    if (wanted().equals("a type")) {
      return SchemaReader.TYPES_HINT;
    }
    if (wantsExpression() && tokenName(found.getType()).matches("AS|BY|GENERATE|AND|OR")) {
      return "If that is a column's name, write it in backticks.";
    }
    if (wantsExpression() && parser instanceof ExpressionParser) {
      return SHELL_HINT;
    }
    String meant = keywordNear(found);
    return meant.isEmpty() && previous() != null ? keywordNear(previous()) : meant;
  }

  private String keywordNear(Token token) {
    var keywords = new ArrayList<String>();
    for (int type = 1; type <= parser.getVocabulary().getMaxTokenType(); type++) {
      String name = tokenName(type);
      if (parser.getVocabulary().getLiteralName(type) != null && name.length() > 3) {
        keywords.add(name);
      }
    }
    boolean isName = tokenName(token.getType()).equals("NAME");
    return isName ? Suggestions.didYouMean(token.getText(), keywords) : "";
  }

  private @Nullable Token unclosedBracket() {
    var open = new ArrayDeque<Token>();
    for (int i = 0; i < found.getTokenIndex(); i++) {
      Token token = parser.getTokenStream().get(i);
      if (token.getText().length() == 1 && OPENING.contains(token.getText())) {
        open.push(token);
      } else if (token.getText().length() == 1 && CLOSING.contains(token.getText())) {
        open.poll();
      }
    }
    // A nested block holds semicolons.
    Token last = open.peek();
    return last != null && last.getText().equals("{") && !isEnd() ? null : last;
  }

  private boolean wantsExpression() {
    return expected.contains("NUMBER") && expected.contains("POSITION");
  }

  private boolean isEnd() {
    return found.getType() == Token.EOF;
  }

  /** Whether a script's next statement seems to start where this one went wrong. */
  private boolean startsStatement() {
    if (isEnd() || parser instanceof ExpressionParser || unclosedBracket() != null) {
      return false;
    }
    parser.getTokenStream().seek(found.getTokenIndex());
    return parser.getTokenStream().LT(2).getText().equals("=")
        || found.getText().matches("(?i)dump|store|describe|split");
  }

  private boolean startsLine() {
    Token before = previous();
    return isEnd() || (before != null && before.getLine() < found.getLine());
  }

  /** The place just after the last token that made sense. */
  private Position gap() {
    Token before = previous();
    return span.positions().apply(before == null ? 0 : before.getStopIndex() + 1);
  }

  private @Nullable Token previous() {
    int index = found.getTokenIndex();
    return index > 0 ? parser.getTokenStream().get(index - 1) : null;
  }

  /** A keyword or class of tokens in capitals, or punctuation in quotes. */
  private String tokenName(int type) {
    String name = parser.getVocabulary().getSymbolicName(type);
    String literal = parser.getVocabulary().getLiteralName(type);
    boolean punctuation = literal != null && !Character.isLetter(literal.charAt(1));
    return punctuation || name == null ? String.valueOf(literal) : name;
  }

  private static String quoted(Token token) {
    String text = token.getText().lines().findFirst().orElse("");
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return shown.startsWith("'") ? "the string " + shown : "'" + shown + "'";
  }
}

package pigpipe.toolkit.pig.grunt;

import java.util.ArrayList;
import java.util.List;
import pigpipe.error.Failure;
import pigpipe.toolkit.source.SourceText;

/** Cuts a script into statements, macro definitions and commands. */
public final class StatementReader {
  private final SourceText source;
  private final String text;
  private int index;

  private StatementReader(SourceText source) {
    this.source = source;
    this.text = source.text();
  }

  /** The statements up to the end of the text or to {@code quit}. The last needs no semicolon. */
  public static List<Statement> read(SourceText source) {
    StatementReader reader = new StatementReader(source);
    List<Statement> statements = new ArrayList<>();
    while (reader.findNext()) {
      Statement statement = reader.next();
      statements.add(statement);
      if (statement instanceof Statement.Command command && command.verb() == Verb.QUIT) {
        break;
      }
    }
    return statements;
  }

  /** Whether the text holds only whole statements, so that a shell need not wait for more. */
  public static boolean isComplete(String typed) {
    // A statement that is still open runs on into this mark.
    var reader = new StatementReader(SourceText.of("", typed + "\n."));
    String text = reader.text;
    while (reader.index <= typed.length()) {
      int start = Lexical.blankEnd(text, reader.index);
      if (start > typed.length()) {
        return true;
      }
      if (text.startsWith("/*", start)) {
        return false;
      }
      if (text.charAt(start) == '%') {
        reader.index = Lexical.lineEnd(text, start);
      } else if (Verb.at(text, start) != null) {
        reader.index = start;
        reader.next();
      } else {
        reader.index = statementEnd(text, start);
      }
    }
    return false;
  }

  /** The index after the semicolon or the block that closes a statement, or the text's end. */
  static int statementEnd(String text, int start) {
    boolean block = Macro.startsAt(text, start);
    int braces = 0;
    int parentheses = 0;
    int i = start;
    while (i < text.length()) {
      char c = text.charAt(i);
      i = Math.max(i + 1, Lexical.opaqueEnd(text, i));
      braces += nesting(c, '{', '}');
      parentheses += nesting(c, '(', ')');
      // Braces also enclose bags and their schemas, but only a block holds a semicolon.
      block |= c == ';' && parentheses == 0;
      if (braces <= 0 && (c == ';' || (c == '}' && block && !continuesBlock(text, i)))) {
        break;
      }
    }
    return i;
  }

  private static int nesting(char c, char open, char close) {
    return (c == open ? 1 : 0) - (c == close ? 1 : 0);
  }

  private static boolean continuesBlock(String text, int end) {
    return Lexical.wordAt(text, Lexical.blankEnd(text, end), "parallel");
  }

  private boolean findNext() {
    index = Lexical.blankEnd(text, index);
    while (text.startsWith(";", index)) {
      index = Lexical.blankEnd(text, index + 1);
    }
    if (text.startsWith("/*", index)) {
      throw Failure.usage("this comment is never closed")
          .hint("End it with */.")
          .at(source.position(index));
    }
    return index < text.length();
  }

  private Statement next() {
    int start = index;
    Verb verb = Verb.at(text, start);
    if (verb != null) {
      index = Lexical.nameEnd(text, start + 1);
      return new Statement.Command(verb, words(), source.position(start));
    }
    index = statementEnd(text, start);
    SourceText statement = source.slice(start, index);
    return Macro.startsAt(text, start) ? Macro.parse(statement) : new Statement.Latin(statement);
  }

  private List<Statement.Word> words() {
    List<Statement.Word> words = new ArrayList<>();
    while (true) {
      int start = Lexical.spacesEnd(text, index);
      index = Lexical.commentEnd(text, start);
      if (index > start) {
        continue;
      }
      if (index == text.length() || "\n;".indexOf(text.charAt(index)) >= 0) {
        return words;
      }
      words.add(new Statement.Word(word(), source.position(start)));
    }
  }

  private String word() {
    int start = index;
    int quoted = text.charAt(start) == '\'' ? Lexical.stringEnd(text, start) : start;
    index = quoted <= Lexical.lineEnd(text, start) ? quoted : start;
    while (index < text.length()
        && " \t\n;".indexOf(text.charAt(index)) < 0
        && Lexical.commentEnd(text, index) == index) {
      index++;
    }
    return index == quoted
        ? text.substring(start + 1, index - 1).replaceAll("\\\\(['\\\\])", "$1")
        : text.substring(start, index);
  }
}

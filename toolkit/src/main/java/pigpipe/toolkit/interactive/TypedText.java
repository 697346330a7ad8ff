package pigpipe.toolkit.interactive;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.Parser;

/** Tells the line editor when a statement is whole, and which word the cursor is in. */
record TypedText(Language language) implements Parser {
  /** The part of a word before the cursor. Nothing that completes it needs quoting. */
  record Word(String line, int start, int cursor) implements CompletingParsedLine {
    @Override
    public String word() {
      return line.substring(start, cursor);
    }

    @Override
    public int wordCursor() {
      return cursor - start;
    }

    @Override
    public int wordIndex() {
      return 0;
    }

    @Override
    public List<String> words() {
      return List.of(word());
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
      return candidate;
    }

    @Override
    public int rawWordCursor() {
      return wordCursor();
    }

    @Override
    public int rawWordLength() {
      return wordCursor();
    }
  }

  @Override
  public ParsedLine parse(String line, int cursor, ParseContext context) {
    if (context == ParseContext.ACCEPT_LINE && !language.isComplete(line)) {
      throw new EOFError(-1, -1, "the statement goes on");
    }
    String before = line.substring(0, cursor);
    Matcher word =
        Pattern.compile(
                isInString(before)
                    ? "[^',]*\\z"
                    : takesPaths(before) ? "\\S*\\z" : "([\\w.]|::)*\\z")
            .matcher(before);
    return new Word(line, word.find() ? word.start() : cursor, cursor);
  }

  /** The editor's own escapes would take the backslashes out of strings. */
  @Override
  public boolean isEscapeChar(char character) {
    return false;
  }

  static boolean isInString(String before) {
    return before.replaceAll("\\\\.", "").chars().filter(c -> c == '\'').count() % 2 == 1;
  }

  static boolean takesPaths(String before) {
    return before.matches(
        "(?is)(.*[;\\n])?\\s*(cat|cd|cp|copyFromLocal|copyToLocal|exec|fs|ls|mkdir|mv|register|rm|rmf|run|sh)\\s[^=;\\n]*");
  }
}

package pigpipe.toolkit.pig.grunt;

import pigpipe.error.Failure;
import pigpipe.toolkit.source.SourceText;

/**
 * Carries out {@code %declare} and {@code %default} and substitutes parameters, everywhere but in
 * comments and in the bodies of macros, which wait for their arguments.
 */
public final class Preprocessor {
  private static final String DECLARE = "%declare";
  private static final String DEFAULT = "%default";

  private final SourceText source;
  private final String text;
  private final SourceText.Editor editor;
  private final Parameters parameters;

  private Preprocessor(SourceText source, Parameters parameters) {
    this.source = source;
    this.text = source.text();
    this.editor = source.edit();
    this.parameters = parameters;
  }

  public static SourceText apply(SourceText source, Parameters parameters) {
    Preprocessor preprocessor = new Preprocessor(source, parameters);
    int i = 0;
    while (i < source.text().length()) {
      i = preprocessor.process(i);
    }
    return preprocessor.editor.finish();
  }

  /** Processes the one thing that starts here, and returns its end. */
  private int process(int start) {
    char c = text.charAt(start);
    if (Lexical.isNamePart(c)) {
      return Macro.startsAt(text, start)
          ? StatementReader.statementEnd(text, start)
          : Lexical.nameEnd(text, start);
    }
    if (c == '$') {
      return parameters.substituteAt(source, start, editor);
    }
    if (Lexical.wordAt(text, start, DECLARE) || Lexical.wordAt(text, start, DEFAULT)) {
      return declare(start);
    }
    int end = text.startsWith("\\$", start) ? start + 2 : Lexical.stringEnd(text, start);
    parameters.substitute(source, start, end, editor);
    return Math.max(Math.max(end, start + 1), Lexical.commentEnd(text, start));
  }

  private int declare(int start) {
    boolean overrides = Lexical.wordAt(text, start, DECLARE);
    String directive = overrides ? DECLARE : DEFAULT;
    int nameStart = Lexical.spacesEnd(text, start + directive.length());
    int nameEnd = Lexical.nameEnd(text, nameStart);
    String name = text.substring(nameStart, nameEnd);
    int valueStart = Lexical.spacesEnd(text, nameEnd);
    int end = valueEnd(valueStart);
    if (!Parameters.isName(name) || end == valueStart || text.charAt(valueStart) == '=') {
      throw Failure.usage(directive + " takes a name and a value")
          .hint("For example: " + directive + " DAY '2031-04-02'")
          .at(source.position(Parameters.isName(name) ? valueStart : nameStart));
    }
    if (overrides || !parameters.has(name)) {
      parameters.define(name, source.slice(valueStart, end));
    }
    editor.replace(start, end, "");
    return end;
  }

  /** As in Pig, a bare value runs to the next space, and takes a semicolon with it. */
  private int valueEnd(int start) {
    int end = Lexical.stringEnd(text, start);
    if (end > start) {
      return end;
    }
    while (end < text.length()
        && !Character.isWhitespace(text.charAt(end))
        && !text.startsWith("--", end)) {
      end = Math.max(end + 1, Lexical.stringEnd(text, end));
    }
    return end;
  }
}

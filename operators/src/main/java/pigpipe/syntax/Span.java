package pigpipe.syntax;

import java.util.function.IntFunction;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.Interval;
import pigpipe.error.Position;

/**
 * Text to parse that knows where it came from: an argument, a script, or a part of one.
 *
 * @param positions gives the place of an offset in the text, counted in code points
 */
public record Span(String text, IntFunction<Position> positions) {
  /** A whole text; {@code source} is what messages call it. */
  public static Span of(String source, String text) {
    return new Span(text, offset -> locate(source, text, offset));
  }

  /** The text as a lexer's input. */
  public CharStream characters() {
    return CharStreams.fromString(text);
  }

  /** What a rule matched, in a parse of this span. */
  public Span part(ParserRuleContext rule) {
    return part(rule.getStart(), rule.getStop());
  }

  /** The text from one of this span's tokens to another, with both. */
  public Span part(Token first, Token last) {
    int start = first.getStartIndex();
    String part = first.getInputStream().getText(Interval.of(start, last.getStopIndex()));
    return new Span(part, offset -> positions.apply(start + offset));
  }

  public Position position(Token token) {
    return positions.apply(token.getStartIndex());
  }

  private static Position locate(String source, String text, int offset) {
    int index = text.offsetByCodePoints(0, offset);
    int start = text.lastIndexOf('\n', index - 1) + 1;
    int line = 1;
    for (int i = text.indexOf('\n'); i >= 0 && i < start; i = text.indexOf('\n', i + 1)) {
      line++;
    }
    int end = start;
    while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
      end++;
    }
    return new Position(source, line, index - start + 1, text.substring(start, end));
  }
}

package pigpipe.toolkit.pig.syntax;

import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import pigpipe.error.Failure;
import pigpipe.error.Position;
import pigpipe.syntax.Parsing;
import pigpipe.syntax.Quoting;
import pigpipe.syntax.Span;
import pigpipe.toolkit.pig.syntax.PigLatinParser.NameContext;
import pigpipe.toolkit.pig.syntax.PigLatinParser.StatementContext;
import pigpipe.toolkit.source.SourceText;

/** One statement's parse tree, with the text that it points into. */
public final class Parsed {
  private final SourceText source;
  private final Span span;
  private final StatementContext statement;

  public Parsed(SourceText source) {
    this.source = source;
    this.span = new Span(source.text(), offset -> source.position(index(offset)));
    this.statement = parser(span).wholeStatement().statement();
  }

  /** Sets the parser up ahead of its first use. */
  public static void prepare() {
    Span text = Span.of("", "a = LOAD 'b' AS (c:int, d)");
    parser(text).wholeStatement();
  }

  private static PigLatinParser parser(Span span) {
    var parser = new PigLatinParser(new CommonTokenStream(new PigLatinLexer(span.characters())));
    Parsing.strict(parser, span);
    return parser;
  }

  public SourceText source() {
    return source;
  }

  public StatementContext statement() {
    return statement;
  }

  public Span span(ParserRuleContext rule) {
    return span.part(rule);
  }

  public Position position(ParserRuleContext rule) {
    return span.position(rule.getStart());
  }

  public Position position(Token token) {
    return span.position(token);
  }

  /** The value of a string in quotes. */
  public String string(Token token) {
    try {
      return Quoting.unquote(token.getText());
    } catch (Failure failure) {
      throw failure.at(position(token));
    }
  }

  /** The lexer counts code points, and strings count UTF-16 units. */
  public int index(int codePoints) {
    return source.text().offsetByCodePoints(0, codePoints);
  }

  public static String name(NameContext name) {
    return Quoting.name(name.getText());
  }
}

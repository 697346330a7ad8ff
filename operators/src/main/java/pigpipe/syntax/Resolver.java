package pigpipe.syntax;

import java.util.ArrayList;
import java.util.List;
import pigpipe.data.Tuple;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Projection;
import pigpipe.expr.SortKey;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * Turns text into typed expressions with every cast written out. Under {@link Dialect#PIG}, what it
 * gives prints as text that resolves to the same thing again.
 */
public final class Resolver {
  private final Binder binder;

  public Resolver(Scope scope) {
    this.binder = new Binder(scope);
  }

  /** A list of fields, with or without parentheses around it. */
  public static Schema schema(Span text) {
    return new SchemaReader(text)
        .declaration(SchemaReader.list(Parsing.parser(text).wholeFields().fields()));
  }

  public static Type type(Span text) {
    return new SchemaReader(text).type(Parsing.parser(text).wholeType().type());
  }

  public static FunctionSpec functionSpec(Span text) {
    return OperandReader.functionSpec(term(text));
  }

  public Expr expression(Span text) {
    return binder.bind(term(text));
  }

  /** A number, such as the count of a LIMIT, cast to the wanted type. */
  public Expr expression(Span text, Type wanted) {
    return binder.number(term(text), wanted);
  }

  public Expr condition(Span text) {
    return binder.condition(term(text));
  }

  /** The keys of a GROUP or JOIN, with or without parentheses around them. */
  public List<Expr> keys(Span text) {
    List<Term> terms = terms(text);
    Term first = terms.get(0);
    if (terms.size() == 1 && first.place().token().getText().equals("(")) {
      if (first instanceof Term.Invocation list) {
        return binder.expand(list.arguments());
      }
      if (first instanceof Term.Literal list
          && list.value() instanceof Tuple values
          && values.size() > 0) {
        var constants = new ArrayList<Expr>();
        for (int i = 0; i < values.size(); i++) {
          constants.add(new Constant(values.get(i), list.type().members().type(i)));
        }
        return constants;
      }
    }
    return binder.expand(terms);
  }

  public List<SortKey> sortKeys(Span text) {
    var reader = new BlockReader(new TermReader(text));
    return binder.sortKeys(reader.keys(Parsing.parser(text).wholeSortKeys().sortKeys()));
  }

  /** A GENERATE list, or a nested block in braces. */
  public Projection projection(Span text) {
    Term.Block block =
        new BlockReader(new TermReader(text)).block(Parsing.parser(text).wholeProjection());
    Binder inBlock = binder;
    for (Term.Assignment assignment : block.assignments()) {
      inBlock = inBlock.after(assignment);
    }
    return new ItemBinder(inBlock).bind(block.items());
  }

  private static List<Term> terms(Span text) {
    return new TermReader(text).arguments(Parsing.parser(text).wholeArguments().arguments());
  }

  private static Term term(Span text) {
    List<Term> terms = terms(text);
    if (terms.size() > 1) {
      throw terms
          .get(1)
          .place()
          .error("expected one expression, not a list")
          .hint("Join conditions with AND or OR.");
    }
    return terms.get(0);
  }
}

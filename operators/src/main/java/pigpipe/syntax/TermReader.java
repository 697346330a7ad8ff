package pigpipe.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.jspecify.annotations.Nullable;
import pigpipe.syntax.ExpressionParser.ArgumentContext;
import pigpipe.syntax.ExpressionParser.ArgumentsContext;
import pigpipe.syntax.ExpressionParser.ComparisonContext;
import pigpipe.syntax.ExpressionParser.ConjunctionContext;
import pigpipe.syntax.ExpressionParser.DisjunctionContext;
import pigpipe.syntax.ExpressionParser.ExpressionContext;
import pigpipe.syntax.ExpressionParser.NegationContext;
import pigpipe.syntax.ExpressionParser.ProductContext;
import pigpipe.syntax.ExpressionParser.SumContext;
import pigpipe.syntax.ExpressionParser.UnaryContext;
import pigpipe.syntax.Term.Choice;
import pigpipe.syntax.Term.Conversion;
import pigpipe.syntax.Term.Literal;
import pigpipe.syntax.Term.Operation;
import pigpipe.syntax.Term.Range;
import pigpipe.syntax.Term.Reference;

/** Reads a parse tree's layers of operators into terms. */
final class TermReader {
  /** Each operator in {@code a + b + c} deepens the tree, and all who walk it recurse. */
  private static final int MAX_CHAIN = 1000;

  private final Span span;
  private final OperandReader operands;
  private int chained;

  TermReader(Span span) {
    this.span = span;
    this.operands = new OperandReader(this);
  }

  Place place(Token token) {
    return new Place(span, token);
  }

  Place place(ParserRuleContext rule) {
    return place(rule.getStart());
  }

  String text(ParserRuleContext rule) {
    return span.part(rule).text();
  }

  SchemaReader schemas() {
    return new SchemaReader(span);
  }

  OperandReader operands() {
    return operands;
  }

  List<Term> arguments(@Nullable ArgumentsContext arguments) {
    return arguments == null ? List.of() : each(arguments.argument(), this::argument);
  }

  Term argument(ArgumentContext argument) {
    Term start = argument.expression() == null ? null : expression(argument.expression());
    if (start != null && argument.dots == null) {
      return start;
    } else if (start != null && !(start instanceof Reference)) {
      throw place(argument).error("a range must start at a column's name or number");
    }
    Reference last = argument.column() == null ? null : operands.column(argument.column());
    return new Range(place(argument), (Reference) start, last);
  }

  Term expression(ExpressionContext expression) {
    Term first = disjunction(expression.disjunction());
    if (expression.expression().isEmpty()) {
      return first;
    }
    List<Term> results = each(expression.expression(), this::expression);
    return new Choice(
        place(expression), null, List.of(first), results.subList(0, 1), results.get(1));
  }

  Term unary(UnaryContext unary) {
    if (unary.postfix() != null) {
      return operands.postfix(unary.postfix());
    } else if (unary.namedType() != null) {
      return new Conversion(place(unary), schemas().type(unary.namedType()), unary(unary.unary()));
    }
    Term operand = unary(unary.unary());
    Token start = unary.unary().getStart();
    return operand instanceof Literal && start.getType() == ExpressionLexer.NUMBER
        ? Literals.number(place(unary), "-" + start.getText())
        : new Operation(place(unary), "-", List.of(operand));
  }

  /** Counts links of a chain of operators or suffixes; a negative count gives them back. */
  void deepen(int links, ParserRuleContext chain) {
    chained += links;
    if (chained > MAX_CHAIN) {
      throw Parsing.tooDeep(place(chain));
    }
  }

  static <A, B> List<B> each(List<A> all, Function<A, B> reader) {
    var results = new ArrayList<B>();
    for (A one : all) {
      results.add(reader.apply(one));
    }
    return results;
  }

  private Term disjunction(DisjunctionContext chain) {
    return logical(chain.OR(0), each(chain.conjunction(), this::conjunction));
  }

  private Term conjunction(ConjunctionContext chain) {
    return logical(chain.AND(0), each(chain.negation(), this::negation));
  }

  private Term logical(@Nullable TerminalNode operator, List<Term> terms) {
    return operator == null
        ? terms.get(0)
        : new Operation(place(operator.getSymbol()), spelling(operator.getSymbol()), terms);
  }

  private Term negation(NegationContext negation) {
    return negation.comparison() != null
        ? comparison(negation.comparison())
        : new Operation(place(negation), "NOT", List.of(negation(negation.negation())));
  }

  private Term comparison(ComparisonContext comparison) {
    if (comparison.operator == null) {
      return sum(comparison.sum(0));
    }
    List<Term> sides = each(comparison.sum(), this::sum);
    sides.addAll(each(comparison.expression(), this::expression));
    Place place = place(comparison.operator);
    var test = new Operation(place, spelling(comparison.operator), sides);
    return comparison.NOT() == null ? test : new Operation(place, "NOT", List.of(test));
  }

  private static String spelling(Token operator) {
    String text = operator.getText().toUpperCase(Locale.ROOT);
    return switch (text) {
      case "EQ" -> "==";
      case "NEQ" -> "!=";
      case "LT" -> "<";
      case "LTE" -> "<=";
      case "GT" -> ">";
      case "GTE" -> ">=";
      case "IS" -> "IS NULL";
      default -> text;
    };
  }

  private Term sum(SumContext sum) {
    deepen(sum.operators.size(), sum);
    return fromLeft(sum, sum.operators, each(sum.product(), this::product));
  }

  private Term product(ProductContext product) {
    deepen(product.operators.size(), product);
    return fromLeft(product, product.operators, each(product.unary(), this::unary));
  }

  private Term fromLeft(ParserRuleContext chain, List<Token> operators, List<Term> terms) {
    deepen(-operators.size(), chain);
    Term result = terms.get(0);
    for (int i = 0; i < operators.size(); i++) {
      Token operator = operators.get(i);
      result =
          new Operation(place(operator), operator.getText(), List.of(result, terms.get(i + 1)));
    }
    return result;
  }
}

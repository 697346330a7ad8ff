package pigpipe.syntax;

import static pigpipe.syntax.TermReader.each;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import pigpipe.syntax.ExpressionParser.BagContext;
import pigpipe.syntax.ExpressionParser.BranchContext;
import pigpipe.syntax.ExpressionParser.CallContext;
import pigpipe.syntax.ExpressionParser.ChoiceContext;
import pigpipe.syntax.ExpressionParser.ColumnContext;
import pigpipe.syntax.ExpressionParser.EntryContext;
import pigpipe.syntax.ExpressionParser.MapContext;
import pigpipe.syntax.ExpressionParser.MemberContext;
import pigpipe.syntax.ExpressionParser.ParenthesizedContext;
import pigpipe.syntax.ExpressionParser.PostfixContext;
import pigpipe.syntax.ExpressionParser.PrimaryContext;
import pigpipe.syntax.ExpressionParser.SuffixContext;
import pigpipe.syntax.Term.Choice;
import pigpipe.syntax.Term.Distinct;
import pigpipe.syntax.Term.Index;
import pigpipe.syntax.Term.Invocation;
import pigpipe.syntax.Term.Literal;
import pigpipe.syntax.Term.Lookup;
import pigpipe.syntax.Term.Members;
import pigpipe.syntax.Term.Name;
import pigpipe.syntax.Term.Range;
import pigpipe.syntax.Term.Reference;
import pigpipe.type.Kind;

/** Reads what operators stand between: columns, constants, brackets, calls and CASE. */
final class OperandReader {
  private static final int MAX_INDEX_DIGITS = 6;

  private final TermReader terms;

  OperandReader(TermReader terms) {
    this.terms = terms;
  }

  /** The function that a term names: {@code a.b.C}, or the same with strings in parentheses. */
  static FunctionSpec functionSpec(Term term) {
    if (!(term instanceof Invocation call)) {
      return new FunctionSpec(dottedName(term), List.of());
    } else if (!call.function().arguments().isEmpty()) {
      throw term.place().error("a function takes at most two lists of arguments");
    }
    var arguments = new ArrayList<String>();
    for (Term argument : call.arguments()) {
      if (!(argument instanceof Literal literal && literal.value() instanceof String text)) {
        throw argument
            .place()
            .error("the arguments that set up " + call.function().name() + " must be strings")
            .hint("Put each in single quotes, as in PigStorage(',').");
      }
      arguments.add(text);
    }
    return new FunctionSpec(call.function().name(), arguments);
  }

  Term postfix(PostfixContext postfix) {
    List<SuffixContext> suffixes = postfix.suffix();
    terms.deepen(suffixes.size(), postfix);
    Term term = primary(postfix.primary());
    for (SuffixContext suffix : suffixes) {
      if (suffix.member() != null) {
        term = members(term, suffix.member());
      } else if (suffix.call() != null) {
        term = new Invocation(terms.place(postfix), functionSpec(term), arguments(suffix.call()));
      } else {
        term = new Lookup(terms.place(suffix), term, primary(suffix.primary()));
      }
    }
    terms.deepen(-suffixes.size(), postfix);
    return term;
  }

  Term members(Term base, MemberContext member) {
    return new Members(terms.place(member), base, each(member.column(), this::column));
  }

  Reference column(ColumnContext column) {
    Place place = terms.place(column);
    String text = column.getStart().getText();
    if (column.name() != null) {
      return new Name(place, Quoting.name(text), text.startsWith("`"));
    } else if (text.length() > 1 + MAX_INDEX_DIGITS) {
      throw place.error("no row is wide enough to have a column " + text);
    }
    return new Index(place, Integer.parseInt(text.substring(1)));
  }

  /** As in Pig, parentheses around one constant make a tuple, but around anything else do not. */
  Term parenthesized(ParenthesizedContext group) {
    if (group.bagOperator() != null) {
      return new BlockReader(terms).bagOperator(group.bagOperator());
    }
    List<Term> members = terms.arguments(group.arguments());
    List<Literal> constants = constants(members);
    // To Pig, -1 is an operation, so (-1) is no tuple.
    boolean negative = members.size() == 1 && members.get(0).place().token().getText().equals("-");
    if (constants != null && !negative) {
      return Literals.tuple(terms.place(group), constants);
    }
    return members.size() == 1 && !(members.get(0) instanceof Range)
        ? members.get(0)
        : builder(terms.place(group), "TOTUPLE", members);
  }

  private Term primary(PrimaryContext primary) {
    if (primary.constant != null) {
      return constant(primary.constant);
    } else if (primary.column() != null) {
      return column(primary.column());
    } else if (primary.parenthesized() != null) {
      return parenthesized(primary.parenthesized());
    } else if (primary.bag() != null) {
      return bag(primary.bag());
    }
    return primary.map() != null ? map(primary.map()) : choice(primary.choice());
  }

  private Literal constant(Token token) {
    Place place = terms.place(token);
    return switch (token.getType()) {
      case ExpressionLexer.NUMBER -> Literals.number(place, token.getText());
      case ExpressionLexer.STRING -> Literals.string(place);
      case ExpressionLexer.NULL -> Literals.of(place, null);
      default -> Literals.of(place, token.getType() == ExpressionLexer.TRUE);
    };
  }

  private List<Term> arguments(CallContext call) {
    return call.postfix() == null
        ? terms.arguments(call.arguments())
        : List.of(new Distinct(terms.place(call.DISTINCT().getSymbol()), postfix(call.postfix())));
  }

  private Term bag(BagContext bag) {
    List<Term> members = terms.arguments(bag.arguments());
    var tuples = new ArrayList<Literal>();
    for (Term member : members) {
      if (member instanceof Literal literal && literal.type().is(Kind.TUPLE)) {
        tuples.add(literal);
      } else if (member instanceof Literal number && number.place().token().getText().equals("-")) {
        tuples.add(Literals.tuple(number.place(), List.of(number)));
      }
    }
    return tuples.size() == members.size()
        ? Literals.bag(terms.place(bag), tuples)
        : builder(terms.place(bag), "TOBAG", members);
  }

  private Term map(MapContext map) {
    if (map.arguments() != null) {
      return builder(terms.place(map), "TOMAP", terms.arguments(map.arguments()));
    }
    var entries = new HashMap<String, @Nullable Object>();
    for (EntryContext entry : map.entry()) {
      if (!(terms.unary(entry.unary()) instanceof Literal value)) {
        throw terms
            .place(entry.unary())
            .error("a value after # in a map must be a constant")
            .hint("To build a map from columns, write ['key', value].");
      }
      entries.put((String) Literals.string(terms.place(entry)).value(), value.value());
    }
    return Literals.of(terms.place(map), entries);
  }

  private Term choice(ChoiceContext choice) {
    var tests = new ArrayList<Term>();
    var results = new ArrayList<Term>();
    for (BranchContext branch : choice.branch()) {
      tests.add(terms.expression(branch.expression(0)));
      results.add(terms.expression(branch.expression(1)));
    }
    Place place = terms.place(choice);
    return new Choice(
        place,
        choice.subject == null ? null : terms.expression(choice.subject),
        tests,
        results,
        choice.otherwise == null ? Literals.of(place, null) : terms.expression(choice.otherwise));
  }

  private static Term builder(Place place, String function, List<Term> members) {
    return new Invocation(place, new FunctionSpec(function, List.of()), members);
  }

  /** The terms, if all of them are constants. */
  private static @Nullable List<Literal> constants(List<Term> members) {
    var constants = new ArrayList<Literal>();
    for (Term member : members) {
      if (!(member instanceof Literal literal)) {
        return null;
      }
      constants.add(literal);
    }
    return constants;
  }

  private static String dottedName(Term term) {
    if (term instanceof Name name && !name.backticked()) {
      return name.name();
    } else if (term instanceof Members path && path.members().size() == 1) {
      return dottedName(path.base()) + "." + dottedName(path.members().get(0));
    }
    throw term.place()
        .error("expected the name of a function")
        .hint("If this is a value, an operator or a comma is missing after it.");
  }
}

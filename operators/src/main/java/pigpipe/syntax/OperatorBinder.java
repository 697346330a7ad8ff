package pigpipe.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.error.Failure;
import pigpipe.expr.Arithmetic;
import pigpipe.expr.Coercion;
import pigpipe.expr.Comparison;
import pigpipe.expr.Conditional;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.InList;
import pigpipe.expr.IsNull;
import pigpipe.expr.Logical;
import pigpipe.expr.Matches;
import pigpipe.expr.Negate;
import pigpipe.expr.Not;
import pigpipe.expr.NumberOrText;
import pigpipe.expr.nested.BagProjection;
import pigpipe.type.Kind;
import pigpipe.type.Type;

/** Types operators and choices by Pig's rules, and writes out the casts that they imply. */
record OperatorBinder(Binder binder) {
  Expr bind(Term.Operation term) {
    List<Term> operands = term.operands();
    return switch (term.operator()) {
      case "AND", "OR" ->
          new Logical(
              Logical.Operator.valueOf(term.operator()),
              TermReader.each(operands, binder::condition));
      case "NOT" -> new Not(binder.condition(operands.get(0)));
      case "IS NULL" -> new IsNull(binder.bind(operands.get(0)));
      case "MATCHES" -> matches(operands.get(0), operands.get(1));
      case "IN" -> in(binder.bind(operands.get(0)), operands.subList(1, operands.size()));
      case "+", "-", "*", "/", "%" -> arithmetic(term);
      default -> comparison(term);
    };
  }

  Expr bind(Term.Choice term) {
    Expr subject = term.subject() == null ? null : binder.bind(term.subject());
    var conditions = new ArrayList<Expr>();
    for (Term test : term.tests()) {
      conditions.add(
          subject == null
              ? binder.condition(test)
              : compare(Comparison.Operator.EQUAL, subject, binder.bind(test), test.place()));
    }
    List<Expr> results = TermReader.each(term.results(), binder::bind);
    if (subject != null) {
      // Pig tries the values from the last to the first.
      Collections.reverse(conditions);
      Collections.reverse(results);
    }
    results.add(binder.bind(term.otherwise()));
    Type type = commonType(results);
    if (type == null) {
      var types = new StringJoiner(" and ");
      Exprs.types(results).stream()
          .distinct()
          .filter(each -> !each.is(Kind.NULL))
          .forEach(each -> types.add(Binder.withArticle(each)));
      throw term.place()
          .error("the branches must have one type, but are " + types)
          .hint("Cast one of them, as in (chararray) x.");
    }
    for (int i = 0; i < conditions.size() && !binder.scope().byHand(); i++) {
      // CASE is a nest of choices, so an untyped branch first takes the type of those after it.
      Type later =
          results.get(i).type().is(Kind.BYTEARRAY)
              ? commonType(results.subList(i, results.size()))
              : null;
      results.set(i, later == null ? results.get(i) : cast(results.get(i), later));
    }
    return new Conditional(conditions, TermReader.each(results, result -> cast(result, type)));
  }

  private Expr comparison(Term.Operation term) {
    List<Expr> sides = TermReader.each(term.operands(), binder::bind);
    for (int side = 0; side < 2; side++) {
      binder
          .scope()
          .adviseOnFraction(
              sides.get(side), sides.get(1 - side), term.operands().get(side).place());
    }
    return compare(
        Comparison.Operator.of(term.operator()), sides.get(0), sides.get(1), term.place());
  }

  private Expr arithmetic(Term.Operation term) {
    List<Expr> operands = TermReader.each(term.operands(), binder::operand);
    for (Expr operand : operands) {
      Type type = operand.type();
      if (!type.kind().isNumber() && !Coercion.isUntyped(type)) {
        throw term.place()
            .error(term.operator() + " takes numbers, not " + Binder.withArticle(type))
            .hint(arithmeticHint(type, term.operator()));
      }
    }
    Type type = requireNonNull(commonType(operands));
    boolean byHand = binder.scope().byHand();
    if (Coercion.isUntyped(type)) {
      type = byHand ? Type.BIGDECIMAL : Type.DOUBLE;
    }
    if (operands.size() == 1) {
      return Negate.of(cast(operands.get(0), type));
    }
    var operator = Arithmetic.Operator.of(term.operator());
    if (operator == Arithmetic.Operator.DIVIDE
        && byHand
        && type.is(Kind.BIGDECIMAL)
        && Exprs.any(operands, OperatorBinder::holdsUntyped)) {
      // A quotient has no exact number of places.
      type = Type.DOUBLE;
    }
    boolean whole = type.is(Kind.INT) || type.is(Kind.LONG) || type.is(Kind.BIGINTEGER);
    if (operator == Arithmetic.Operator.REMAINDER && !whole && !byHand) {
      throw term.place()
          .error("% takes whole numbers, not " + Binder.withArticle(type))
          .hint("Cast both sides, as in (long) x % 10.");
    }
    return new Arithmetic(operator, cast(operands.get(0), type), cast(operands.get(1), type));
  }

  private Expr compare(Comparison.Operator operator, Expr left, Expr right, Place place) {
    Kind kind = left.type().kind();
    // Containers are compared as they are: (1) is not (1L).
    boolean alike = kind.isContainer() && right.type().is(kind);
    Type type = alike ? left.type() : commonType(List.of(left, right));
    if (type == null || type.is(Kind.BAG)) {
      throw place
          .error(
              Binder.withArticle(left.type())
                  + " cannot be compared with "
                  + Binder.withArticle(right.type()))
          .hint(comparisonHint(left.type(), right.type()));
    }
    if (!operator.isEquality() && (type.is(Kind.BOOLEAN) || type.kind().isContainer())) {
      throw place.error(Binder.withArticle(type) + " can only be compared with == or !=");
    }
    if (type.is(Kind.BYTEARRAY) && !operator.isEquality() && binder.scope().byHand()) {
      return new Comparison(operator, new NumberOrText(left, right), Constant.of(0));
    }
    return alike
        ? new Comparison(operator, left, right)
        : new Comparison(operator, cast(left, type), cast(right, type));
  }

  /** A chain of equalities, in which the constants of each type are looked up together. */
  private Expr in(Expr subject, List<Term> values) {
    var lists = new EnumMap<Kind, List<Comparison>>(Kind.class);
    var tests = new ArrayList<Expr>();
    for (Term value : values) {
      var test =
          (Comparison)
              compare(Comparison.Operator.EQUAL, subject, binder.bind(value), value.place());
      Kind kind = test.left().type().kind();
      if (test.right() instanceof Constant constant
          && constant.value() != null
          && !kind.isContainer()) {
        lists.computeIfAbsent(kind, unused -> new ArrayList<>()).add(test);
      } else {
        tests.add(test);
      }
    }
    for (List<Comparison> list : lists.values()) {
      tests.add(
          list.size() == 1
              ? list.get(0)
              : InList.of(
                  list.get(0).left(), TermReader.each(list, test -> (Constant) test.right())));
    }
    return Logical.of(Logical.Operator.OR, tests);
  }

  private Expr matches(Term text, Term pattern) {
    Expr subject = text(text);
    Expr expression = text(pattern);
    try {
      return Matches.of(subject, expression);
    } catch (Failure failure) {
      throw failure.at(pattern.place().position());
    }
  }

  private Expr text(Term term) {
    Expr expr = binder.operand(term);
    if (!expr.type().is(Kind.CHARARRAY) && !Coercion.isUntyped(expr.type())) {
      throw term.place()
          .error("MATCHES takes text, not " + Binder.withArticle(expr.type()))
          .hint("Cast it, as in (chararray) x.");
    }
    return cast(expr, Type.CHARARRAY);
  }

  private @Nullable Type commonType(List<Expr> exprs) {
    Type type = Type.NULL;
    boolean untyped = false;
    boolean rounded = false;
    for (Expr expr : exprs) {
      untyped |= expr.type().is(Kind.BYTEARRAY);
      rounded |=
          (expr.type().is(Kind.DOUBLE) || expr.type().is(Kind.FLOAT))
              && !(expr instanceof Constant);
      type = type == null ? null : commonType(type, expr, exprs);
    }
    if (type == null || !binder.scope().byHand() || !type.kind().isNumber()) {
      return type;
    }
    // By hand, a fraction is never dropped, and a number is rounded only to meet one that already
    // is.
    return rounded && type.is(Kind.BIGDECIMAL)
        ? Type.DOUBLE
        : untyped && !rounded ? Type.BIGDECIMAL : type;
  }

  private @Nullable Type commonType(Type type, Expr next, List<Expr> all) {
    if (isEmptyBag(next)
        && all.stream().anyMatch(other -> other.type().is(Kind.BAG) && !isEmptyBag(other))) {
      return type;
    }
    boolean dateAndText =
        (type.is(Kind.DATETIME) && next.type().is(Kind.CHARARRAY))
            || (type.is(Kind.CHARARRAY) && next.type().is(Kind.DATETIME));
    return dateAndText && binder.scope().byHand()
        ? Type.DATETIME
        : Coercion.common(type, next.type());
  }

  private Expr cast(Expr expr, Type type) {
    return Coercion.to(expr, type, binder.row());
  }

  private static boolean isEmptyBag(Expr expr) {
    return expr instanceof Constant constant
        && constant.value() instanceof Bag bag
        && bag.size() == 0;
  }

  private static boolean holdsUntyped(Expr expr) {
    return expr.type().is(Kind.BYTEARRAY)
        || (expr instanceof BagProjection && expr.type().members().type(0).is(Kind.BYTEARRAY));
  }

  private static String arithmeticHint(Type type, String operator) {
    return switch (type.kind()) {
      case CHARARRAY ->
          (operator.equals("+") ? "Join text with CONCAT(a, b). " : "")
              + "If it holds a number, cast it, as in (double) x.";
      case BAG ->
          "A bag holds many values: use an aggregate such as SUM, or compute before grouping.";
      case DATETIME -> "Use AddDuration, SubtractDuration or DaysBetween.";
      default -> "";
    };
  }

  private static String comparisonHint(Type a, Type b) {
    if (a.is(Kind.BAG) || b.is(Kind.BAG)) {
      return "A bag holds many values: use an aggregate such as MAX, IsEmpty, or a nested FILTER.";
    }
    return a.is(Kind.DATETIME) || b.is(Kind.DATETIME)
        ? "Make a datetime with ToDate."
        : "Cast one side, as in (int) x, or write a constant of the other side's type.";
  }
}

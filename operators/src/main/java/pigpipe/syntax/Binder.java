package pigpipe.syntax;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Tuple;
import pigpipe.error.Failure;
import pigpipe.expr.Cast;
import pigpipe.expr.Coercion;
import pigpipe.expr.Column;
import pigpipe.expr.ColumnRange;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.SortKey;
import pigpipe.expr.nested.NestedCross;
import pigpipe.expr.nested.Outer;
import pigpipe.type.Kind;
import pigpipe.type.Names;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Resolves terms over one row: a relation's, or inside a nested operator a tuple of its bag. */
final class Binder {
  private static final int MAX_USES = 20_000;

  private final Scope scope;
  private final @Nullable Binder enclosing;
  private final @Nullable Alias aliases;

  /**
   * The latest assignment of a nested block. As in Pig, an operator or a projection is bound where
   * it is assigned, and any other expression where it is used.
   */
  private record Alias(
      String name, Term term, @Nullable Expr bound, @Nullable Alias earlier, AtomicInteger uses) {}

  Binder(Scope scope) {
    this(scope, null, null);
  }

  private Binder(Scope scope, @Nullable Binder enclosing, @Nullable Alias aliases) {
    this.scope = scope;
    this.enclosing = enclosing;
    this.aliases = aliases;
  }

  Scope scope() {
    return scope;
  }

  Schema row() {
    return scope.row();
  }

  /** The binder for the tuples of a bag in this row. */
  Binder inside(Expr bag) {
    return new Binder(scope.over(bag.type().members()), this, aliases);
  }

  @Nullable Binder enclosing() {
    return enclosing == null ? null : enclosing.with(aliases);
  }

  Binder after(Term.Assignment assignment) {
    Term term = assignment.value();
    boolean now = term instanceof Term.BagOperator || term instanceof Term.Members;
    return with(
        new Alias(assignment.alias(), term, now ? bind(term) : null, aliases, new AtomicInteger()));
  }

  Expr bind(Term term) {
    if (term instanceof Term.Literal literal) {
      return new Constant(literal.value(), literal.type());
    } else if (term instanceof Term.Reference reference) {
      return reference(reference);
    } else if (term instanceof Term.Operation operation) {
      return new OperatorBinder(this).bind(operation);
    } else if (term instanceof Term.Invocation call) {
      return new CallBinder(this).bind(call);
    } else if (term instanceof Term.Members members) {
      return new MemberBinder(this).bind(members);
    } else if (term instanceof Term.Lookup lookup) {
      return new MemberBinder(this).bind(lookup);
    } else if (term instanceof Term.Conversion cast) {
      return convert(bind(cast.operand()), cast.type(), cast.place());
    } else if (term instanceof Term.Choice choice) {
      return new OperatorBinder(this).bind(choice);
    } else if (term instanceof Term.BagOperator operator) {
      return new BagBinder(this).bind(operator);
    }
    throw term.place()
        .error("several columns cannot stand where one value is needed")
        .hint("To make a tuple of them, write TOTUPLE(...).");
  }

  /** Binds a list, in which a range stands for its columns. */
  List<Expr> expand(List<Term> terms) {
    var exprs = new ArrayList<Expr>();
    for (Term term : terms) {
      if (term instanceof Term.Range range) {
        exprs.addAll(range(range));
      } else {
        exprs.add(bind(term));
      }
    }
    return exprs;
  }

  List<SortKey> sortKeys(List<Term.Key> keys) {
    var bound = new ArrayList<SortKey>();
    for (Term.Key key : keys) {
      for (Expr expr : expand(List.of(key.term()))) {
        scope.adviseOnOrder(expr, key.term().place());
        bound.add(new SortKey(expr, key.direction()));
      }
    }
    return bound;
  }

  Expr condition(Term term) {
    Expr expr = operand(term);
    if (!expr.type().is(Kind.BOOLEAN) && !Coercion.isUntyped(expr.type())) {
      throw term.place()
          .error("a condition must be true or false, but this is " + withArticle(expr.type()))
          .hint("Compare it with something, or test it with IS NOT NULL.");
    }
    return Coercion.to(expr, Type.BOOLEAN, row());
  }

  Expr number(Term term, Type wanted) {
    Expr expr = operand(term);
    if (!expr.type().kind().isNumber() && !Coercion.isUntyped(expr.type())) {
      throw term.place().error("expected a number, but this is " + withArticle(expr.type()));
    }
    return Coercion.to(expr, wanted, row());
  }

  /** Binds a term that cannot be a tuple, so that parentheses around a constant only group. */
  Expr operand(Term term) {
    return term instanceof Term.Literal literal
            && literal.value() instanceof Tuple one
            && one.size() == 1
        ? new Constant(one.get(0), literal.type().members().type(0))
        : bind(term);
  }

  /** A cast that the user asked for. */
  Expr convert(Expr expr, Type type, Place place) {
    checkCast(expr.type(), type, place);
    if (expr.type().equals(type)) {
      return expr;
    }
    if (!expr.type().holdsSameAs(type)) {
      return Coercion.to(expr, type, row());
    }
    return expr instanceof NestedCross cross
        ? new NestedCross(cross.bags(), type.members())
        : Cast.of(expr, type, row());
  }

  void checkCast(Type from, Type to, Place place) {
    boolean throughText = from.is(Kind.CHARARRAY) || to.is(Kind.CHARARRAY);
    if (Coercion.canCast(from, to) || (scope.byHand() && throughText)) {
      return;
    }
    String hint =
        to.is(Kind.DATETIME)
            ? "Use ToDate."
            : from.is(Kind.DATETIME)
                ? "Use ToString, ToMilliSeconds or ToUnixTime."
                : from.is(Kind.BAG) && !to.is(Kind.BAG)
                    ? "Use FLATTEN for a row for each of its tuples, or an aggregate such as MAX."
                    : "";
    throw place.error(withArticle(from) + " cannot be cast to " + to).hint(hint);
  }

  /** The name that a value takes from the way it was written; null if from its expression. */
  @Nullable String givenName(Term term) {
    Alias alias = term instanceof Term.Name name ? alias(name.name()) : null;
    if (alias != null) {
      return alias.bound() == null ? with(alias.earlier()).givenName(alias.term()) : alias.name();
    }
    return term instanceof Term.Reference reference && isGrouped()
        ? new GroupColumns(scope).name(reference)
        : null;
  }

  /** What a name means among aliases and columns, here or in an enclosing row; null if nothing. */
  @Nullable Expr find(Term.Reference reference) {
    Alias alias = reference instanceof Term.Name name ? alias(name.name()) : null;
    if (alias != null && alias.bound() == null) {
      if (alias.uses().incrementAndGet() > MAX_USES) {
        throw reference
            .place()
            .error(
                "written out in full, this block uses "
                    + alias.name()
                    + " more than "
                    + MAX_USES
                    + " times")
            .hint("Split the block into two FOREACH statements.");
      }
      return with(alias.earlier()).bind(alias.term());
    }
    if (alias != null && enclosing == null) {
      return alias.bound();
    }
    if (isGrouped()) {
      return new GroupColumns(scope).find(reference);
    }
    int index = columns().find(reference);
    if (index >= 0) {
      return Column.of(row(), index);
    }
    Binder outside = enclosing();
    Expr outer = outside == null ? null : outside.find(reference);
    return outer == null ? null : new Outer(outer);
  }

  boolean isGrouped() {
    return !scope.groupKeys().isEmpty();
  }

  boolean isAlias(Term term) {
    return term instanceof Term.Name name && alias(name.name()) != null;
  }

  /** The error for a name that {@link #find} does not know, and that is none of the others. */
  Failure missing(Term.Name name, Collection<String> others) {
    var candidates = new ArrayList<>(others);
    for (Alias alias = aliases; alias != null; alias = alias.earlier()) {
      candidates.add(alias.name());
    }
    if (isGrouped()) {
      return new GroupColumns(scope).missing(name, candidates);
    }
    Failure failure = columns().missing(name, candidates);
    for (int i = 0; i < row().size(); i++) {
      if (!row().type(i).members().find(name.name()).isEmpty()) {
        String holder = row().reference(i);
        return failure.hint(
            "It is inside " + holder + ": write " + holder + "." + Names.quote(name.name()) + ".");
      }
    }
    Schema relation = scope.script().relations().get(name.name());
    return relation == null
        ? failure
        : name.place()
            .error(name.name() + " is a relation, not a column of these rows")
            .hint(
                "To aggregate its rows, GROUP it first. If it has one row, name a field: "
                    + name.name()
                    + "."
                    + relation.reference(0));
  }

  static String withArticle(Type type) {
    return (type.is(Kind.INT) ? "an " : "a ")
        + (type.members().isKnown() ? type.kind() + " " + type.describe() : type.kind());
  }

  private Expr reference(Term.Reference reference) {
    Expr found = find(reference);
    if (found != null) {
      return found;
    }
    var name = (Term.Name) reference;
    throw missing(name, List.of());
  }

  private List<Expr> range(Term.Range range) {
    if (isGrouped() && !range.isStar()) {
      return new GroupColumns(scope).range(range);
    }
    int start = columns().start(range);
    int end = columns().end(range);
    if (end == ColumnRange.OPEN) {
      return List.of(new ColumnRange(start, end));
    }
    var exprs = new ArrayList<Expr>();
    for (int i = start; i < end; i++) {
      exprs.add(Column.of(row(), i));
    }
    return exprs;
  }

  private Columns columns() {
    return new Columns(row(), scope);
  }

  private Binder with(@Nullable Alias other) {
    return new Binder(scope, enclosing, other);
  }

  private @Nullable Alias alias(String name) {
    Alias alias = aliases;
    while (alias != null && !alias.name().equals(name)) {
      alias = alias.earlier();
    }
    return alias;
  }
}

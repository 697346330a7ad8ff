package pigpipe.syntax;

import java.util.ArrayList;
import pigpipe.expr.Coercion;
import pigpipe.expr.Column;
import pigpipe.expr.ColumnRange;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Projection;
import pigpipe.expr.nested.NestedCross;
import pigpipe.expr.nested.NestedDistinct;
import pigpipe.expr.nested.NestedFilter;
import pigpipe.expr.nested.NestedForeach;
import pigpipe.expr.nested.NestedLimit;
import pigpipe.expr.nested.NestedOrder;
import pigpipe.expr.nested.Outer;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Resolves the operators of a nested block. */
record BagBinder(Binder binder) {
  Expr bind(Term.BagOperator term) {
    if (term instanceof Term.Filter filter) {
      Expr bag = bag(filter.bag());
      return new NestedFilter(bag, hoist(binder.inside(bag).condition(filter.condition())));
    } else if (term instanceof Term.Order order) {
      Expr bag = bag(order.bag());
      return new NestedOrder(
          bag, new Binder(binder.scope().over(bag.type().members())).sortKeys(order.keys()));
    } else if (term instanceof Term.Distinct distinct) {
      return new NestedDistinct(bag(distinct.bag()));
    } else if (term instanceof Term.Limit limit) {
      return new NestedLimit(bag(limit.bag()), binder.number(limit.count(), Type.LONG));
    } else if (term instanceof Term.Foreach foreach) {
      Expr bag = bag(foreach.bag());
      Projection items = new ItemBinder(binder.inside(bag)).bind(foreach.items());
      return new NestedForeach(
          bag, items.withExprs(TermReader.each(items.exprs(), BagBinder::hoist)));
    }
    return cross((Term.Cross) term);
  }

  Expr bag(Term term) {
    boolean inputColumn =
        binder.isGrouped() && term instanceof Term.Reference && !binder.isAlias(term);
    Expr values =
        inputColumn ? new GroupColumns(binder.scope()).values((Term.Reference) term) : null;
    Expr bag = values != null ? values : binder.bind(term);
    if (Coercion.isUntyped(bag.type())) {
      return Coercion.to(bag, Type.of(Kind.BAG), binder.row());
    }
    if (!bag.type().is(Kind.BAG)) {
      throw term.place()
          .error("expected a bag, but this is " + Binder.withArticle(bag.type()))
          .hint("After GROUP, the bag has the name of the relation that was grouped.");
    }
    return bag;
  }

  /**
   * Moves the parts that use only the enclosing row out, so that they are computed once for a bag.
   */
  static Expr hoist(Expr inner) {
    if (inner instanceof Outer || !Exprs.any(inner, part -> part instanceof Outer)) {
      return inner;
    }
    if (!readsTuple(inner) && Exprs.isDeterministic(inner) && readsOuter(inner)) {
      return new Outer(
          Exprs.replace(inner, part -> part instanceof Outer outer ? outer.expr() : null));
    }
    return inner.withChildren(TermReader.each(inner.children(), BagBinder::hoist));
  }

  private static boolean readsTuple(Expr expr) {
    return expr instanceof Column
        || expr instanceof ColumnRange
        || expr.children().stream().anyMatch(BagBinder::readsTuple);
  }

  private static boolean readsOuter(Expr expr) {
    return expr instanceof Outer || expr.children().stream().anyMatch(BagBinder::readsOuter);
  }

  private Expr cross(Term.Cross term) {
    var bags = new ArrayList<Expr>();
    var members = new ArrayList<Schema>();
    for (Term each : term.bags()) {
      Expr bag = bag(each);
      String given = binder.givenName(each);
      bags.add(bag);
      members.add(bag.type().members().qualified(given != null ? given : bag.name(binder.row())));
    }
    return new NestedCross(bags, Schema.concat(members));
  }
}

package pigpipe.expr.nested;

import java.util.List;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.data.Rows;
import pigpipe.engine.Context;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Precedence;
import pigpipe.expr.Printer;
import pigpipe.type.Type;

/** The tuples of a bag for which a condition is true. */
public record NestedFilter(Expr bag, Expr condition) implements RowWise {
  @Override
  public Type type() {
    return bag.type();
  }

  @Override
  public Bags.Visitor visitor(Batch enclosing, Context context, Bags.Visitor out) {
    var scope = new InnerScope(inner());
    Expr bound = scope.bound().get(0);
    Batch outerValues = scope.outerValues(enclosing, context);
    return (members, owners) -> {
      int[] kept = Exprs.select(bound, InnerScope.extend(members, owners, outerValues), context);
      out.visit(members.keep(kept), Rows.take(owners, kept));
    };
  }

  @Override
  public String print(Printer printer) {
    String test = printer.inside(type().members()).print(condition);
    return "(FILTER " + printer.atLeast(Precedence.PRIMARY, bag) + " BY " + test + ")";
  }

  @Override
  public List<Expr> inner() {
    return List.of(condition);
  }

  @Override
  public List<Expr> children() {
    return new InnerScope(inner()).children(bag);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new NestedFilter(children.get(0), new InnerScope(inner()).withChildren(children).get(0));
  }
}

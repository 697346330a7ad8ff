package pigpipe.expr.nested;

import java.util.List;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.data.Rows;
import pigpipe.engine.Context;
import pigpipe.expr.Expr;
import pigpipe.expr.Precedence;
import pigpipe.expr.Printer;
import pigpipe.expr.Projection;
import pigpipe.type.Type;

/** A GENERATE over the tuples of a bag. */
public record NestedForeach(Expr bag, Projection projection) implements RowWise {
  @Override
  public Type type() {
    return Type.bag(projection.schema());
  }

  @Override
  public Bags.Visitor visitor(Batch enclosing, Context context, Bags.Visitor out) {
    var scope = new InnerScope(inner());
    Projection bound = scope.isClosed() ? projection : projection.withExprs(scope.bound());
    Batch outerValues = scope.outerValues(enclosing, context);
    return (members, owners) ->
        bound.apply(
            InnerScope.extend(members, owners, outerValues),
            context,
            (generated, origins) -> out.visit(generated, Rows.take(owners, origins)));
  }

  @Override
  public String print(Printer printer) {
    String items = projection.print(printer.inside(bag.type().members()));
    return "(FOREACH " + printer.atLeast(Precedence.PRIMARY, bag) + " GENERATE " + items + ")";
  }

  @Override
  public List<Expr> inner() {
    return projection.exprs();
  }

  @Override
  public List<Expr> children() {
    return new InnerScope(inner()).children(bag);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    List<Expr> exprs = new InnerScope(inner()).withChildren(children);
    return new NestedForeach(children.get(0), projection.withExprs(exprs));
  }
}

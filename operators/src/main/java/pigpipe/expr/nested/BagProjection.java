package pigpipe.expr.nested;

import java.util.List;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.data.Rows;
import pigpipe.engine.Context;
import pigpipe.expr.Expr;
import pigpipe.expr.Printer;
import pigpipe.type.Type;

/** Some columns of a bag, as in {@code rows.cost} or {@code rows.(shop, cost)}. */
public record BagProjection(Expr bag, List<Integer> columns) implements RowWise {
  @Override
  public Type type() {
    return Type.bag(bag.type().members().select(columns));
  }

  @Override
  public Bags.Visitor visitor(Batch enclosing, Context context, Bags.Visitor out) {
    int[] indexes = Rows.of(columns);
    return (members, owners) -> out.visit(members.project(indexes), owners);
  }

  @Override
  public String print(Printer printer) {
    return printer.members(bag, columns);
  }

  @Override
  public List<Expr> children() {
    return List.of(bag);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new BagProjection(children.get(0), columns);
  }
}

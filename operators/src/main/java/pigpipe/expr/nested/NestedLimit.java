package pigpipe.expr.nested;

import java.util.List;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.data.LongVector;
import pigpipe.data.Rows;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Precedence;
import pigpipe.expr.Printer;
import pigpipe.sort.BagBuilder;
import pigpipe.type.Type;

/** The first tuples of a bag. The count, a long, is evaluated on the enclosing row. */
public record NestedLimit(Expr bag, Expr count) implements Expr {
  @Override
  public Type type() {
    return bag.type();
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    var limits = (LongVector) count.evaluate(rows, context);
    long[] seen = new long[rows.size()];
    var bags = new BagBuilder(type(), context.settings());
    Bags.Visitor keepFirst =
        (members, owners) -> {
          boolean[] wanted = new boolean[owners.length];
          for (int i = 0; i < owners.length; i++) {
            wanted[i] = !limits.isNull(owners[i]) && seen[owners[i]]++ < limits.values()[owners[i]];
          }
          int[] kept = Rows.where(wanted, true);
          bags.visit(members.keep(kept), Rows.take(owners, kept));
        };
    if (bag instanceof NestedOrder order) {
      Bags.scan(order.evaluateTop(limits, rows, context), keepFirst);
    } else {
      RowWise.scan(bag, rows, context, keepFirst);
    }
    return bags.build(rows.size(), null);
  }

  @Override
  public String print(Printer printer) {
    String limit =
        count instanceof Constant ? printer.print(count) : "(" + printer.print(count) + ")";
    return "(LIMIT " + printer.atLeast(Precedence.PRIMARY, bag) + " " + limit + ")";
  }

  @Override
  public List<Expr> children() {
    return List.of(bag, count);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new NestedLimit(children.get(0), children.get(1));
  }
}

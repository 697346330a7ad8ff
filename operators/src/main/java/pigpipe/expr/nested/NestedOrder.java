package pigpipe.expr.nested;

import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.LongVector;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.expr.Expr;
import pigpipe.expr.Precedence;
import pigpipe.expr.Printer;
import pigpipe.expr.SortKey;
import pigpipe.type.Type;

/** A bag in order. The keys use only the bag's own columns. */
public record NestedOrder(Expr bag, List<SortKey> keys) implements Expr {
  @Override
  public Type type() {
    return bag.type();
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    var sorter = new BagSorter(type(), keys, false, context);
    RowWise.scan(bag, rows, context, sorter);
    return sorter.sorted(rows.size());
  }

  /**
   * Sorted bags that begin with the same tuples, as many as the limits, but may lack later ones.
   */
  Vector evaluateTop(LongVector limits, Batch rows, Context context) {
    var sorter = new BagSorter(type(), keys, false, context);
    RowWise.scan(bag, rows, context, new Contenders(keys, limits, context, sorter));
    return sorter.sorted(rows.size());
  }

  @Override
  public String print(Printer printer) {
    String order = SortKey.print(keys, printer.inside(type().members()));
    return "(ORDER " + printer.atLeast(Precedence.PRIMARY, bag) + " BY " + order + ")";
  }

  @Override
  public List<Expr> inner() {
    return SortKey.exprs(keys);
  }

  @Override
  public List<Expr> children() {
    return List.of(bag);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new NestedOrder(children.get(0), keys);
  }
}

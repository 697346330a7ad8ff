package pigpipe.expr.nested;

import java.util.ArrayList;
import java.util.List;
import pigpipe.codec.Direction;
import pigpipe.data.Batch;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Precedence;
import pigpipe.expr.Printer;
import pigpipe.expr.SortKey;
import pigpipe.type.Type;

/** A bag without its repeated tuples. */
public record NestedDistinct(Expr bag) implements Expr {
  @Override
  public Type type() {
    return bag.type();
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    var keys = new ArrayList<SortKey>();
    for (Expr column : Exprs.wholeRow(type().members())) {
      keys.add(new SortKey(column, Direction.ASCENDING));
    }
    var sorter = new BagSorter(type(), keys, true, context);
    RowWise.scan(bag, rows, context, sorter);
    return sorter.sorted(rows.size());
  }

  @Override
  public String print(Printer printer) {
    return "(DISTINCT " + printer.atLeast(Precedence.PRIMARY, bag) + ")";
  }

  @Override
  public List<Expr> children() {
    return List.of(bag);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new NestedDistinct(children.get(0));
  }
}

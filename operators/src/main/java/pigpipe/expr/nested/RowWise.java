package pigpipe.expr.nested;

import org.jspecify.annotations.Nullable;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.expr.Expr;
import pigpipe.sort.BagBuilder;

/**
 * A nested operator that looks at each tuple alone. It can therefore work on a group's rows as they
 * arrive, before any bag is built.
 */
public interface RowWise extends Expr {
  Expr bag();

  /** Whether the operator needs nothing of the enclosing row but its bag. */
  default boolean isClosed() {
    return children().size() == 1;
  }

  /** A visitor that applies this operator to the tuples of the enclosing rows' bags. */
  Bags.Visitor visitor(Batch enclosing, Context context, Bags.Visitor out);

  /**
   * Shows a visitor the tuples of a bag expression without building the bags, and returns its
   * nulls. As in Pig, a projection of a null bag is null, but any other operator makes it empty.
   */
  static boolean @Nullable [] scan(Expr bags, Batch rows, Context context, Bags.Visitor out) {
    if (bags instanceof RowWise step) {
      boolean[] nulls = scan(step.bag(), rows, context, step.visitor(rows, context, out));
      return step instanceof BagProjection ? nulls : null;
    }
    Vector values = bags.evaluate(rows, context);
    Bags.scan(values, out);
    return values.nulls();
  }

  @Override
  default Vector evaluate(Batch rows, Context context) {
    var bags = new BagBuilder(type(), context.settings());
    boolean[] nulls = scan(this, rows, context, bags);
    return bags.build(rows.size(), nulls);
  }
}

package pigpipe.toolkit.rewrite;

import java.util.BitSet;
import java.util.List;
import pigpipe.expr.Expr;
import pigpipe.type.Schema;

/** What the readers of some rows need of them. */
final class Needs {
  private final Schema schema;
  private final BitSet columns = new BitSet();
  private boolean order;

  Needs(Schema schema) {
    this.schema = schema;
  }

  Needs add(BitSet some) {
    columns.or(some);
    return this;
  }

  Needs add(List<Expr> exprs) {
    return add(Expressions.columns(exprs));
  }

  Needs addAll() {
    columns.set(0, schema.size());
    return this;
  }

  /** Notes whether a reader's values depend on the order of the rows, as those of a LIMIT do. */
  Needs addOrder(boolean needed) {
    order |= needed;
    return this;
  }

  boolean order() {
    return order;
  }

  /** At least one column, because a row of none cannot be written. */
  BitSet columns() {
    var needed = columns.get(0, schema.size());
    if (needed.isEmpty() && schema.isKnown()) {
      needed.set(0);
    }
    return needed;
  }

  /**
   * For rows that are sorted. Ties break on the columns from left to right, so an order needs the
   * earlier ones too.
   */
  Needs keepingTies() {
    if (order) {
      columns.set(0, columns().length());
    }
    return this;
  }
}

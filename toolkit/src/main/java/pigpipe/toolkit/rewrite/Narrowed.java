package pigpipe.toolkit.rewrite;

import java.util.BitSet;
import java.util.List;
import pigpipe.expr.Column;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Projection;
import pigpipe.graph.Node;
import pigpipe.operator.Foreach;

/**
 * A node that gives only some of the columns that it gave before.
 *
 * @param kept their old positions; empty for rows without a schema, which stay whole
 */
record Narrowed(Node node, BitSet kept) {
  static Narrowed whole(Node node) {
    return new Narrowed(node, new Needs(node.schema()).addAll().columns());
  }

  int position(int old) {
    return node.schema().isKnown() ? kept.get(0, old).cardinality() : old;
  }

  /** Expressions over the old columns, as they read the new ones. */
  List<Expr> remap(List<Expr> exprs) {
    return Exprs.replace(
        exprs,
        part ->
            part instanceof Column column
                ? Column.of(node.schema(), position(column.index()))
                : null);
  }

  /** Just these columns, through a FOREACH if there are others. */
  Narrowed only(BitSet wanted) {
    if (wanted.equals(kept)) {
      return this;
    }
    int[] positions = new int[wanted.cardinality()];
    for (int i = 0, old = -1; i < positions.length; i++) {
      old = wanted.nextSetBit(old + 1);
      positions[i] = position(old);
    }
    var foreach = new Foreach(Projection.ofColumns(node.schema(), positions));
    return new Narrowed(Node.of(foreach, node).withAlias(node.alias()).at(node.position()), wanted);
  }
}

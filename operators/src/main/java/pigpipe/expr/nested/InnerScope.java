package pigpipe.expr.nested;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import pigpipe.data.Batch;
import pigpipe.engine.Context;
import pigpipe.expr.Column;
import pigpipe.expr.ColumnRange;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;

/** Lets expressions over a bag's tuples see values of the enclosing row, as leading columns. */
final class InnerScope {
  private final List<Expr> exprs;
  private final List<Expr> outers = new ArrayList<>();

  InnerScope(List<Expr> exprs) {
    this.exprs = exprs;
    for (Expr expr : exprs) {
      Exprs.visit(
          expr,
          part -> {
            if (part instanceof Outer outer) {
              outers.add(outer.expr());
            }
          });
    }
  }

  boolean isClosed() {
    return outers.isEmpty();
  }

  /** A nested operator's children: its bag, then the enclosing row's values. */
  List<Expr> children(Expr bag) {
    var children = new ArrayList<>(List.of(bag));
    children.addAll(outers);
    return children;
  }

  /** The expressions, with the enclosing row's values taken from other such children. */
  List<Expr> withChildren(List<Expr> children) {
    Iterator<Expr> next = children.listIterator(1);
    return Exprs.replace(exprs, part -> part instanceof Outer ? new Outer(next.next()) : null);
  }

  /** The expressions over the rows that {@link #extend} gives. */
  List<Expr> bound() {
    int shift = outers.size();
    if (shift == 0) {
      return exprs;
    }
    var next = new AtomicInteger();
    return Exprs.replace(
        exprs,
        part -> {
          if (part instanceof Column column) {
            return new Column(column.index() + shift, column.type());
          }
          if (part instanceof ColumnRange range) {
            int to = range.to() == ColumnRange.OPEN ? range.to() : range.to() + shift;
            return new ColumnRange(range.from() + shift, to);
          }
          return part instanceof Outer ? new Column(next.getAndIncrement(), part.type()) : null;
        });
  }

  Batch outerValues(Batch enclosing, Context context) {
    return Batch.of(enclosing.size(), Exprs.evaluate(outers, enclosing, context));
  }

  static Batch extend(Batch members, int[] owners, Batch outerValues) {
    return outerValues.width() == 0
        ? members
        : Batch.beside(List.of(outerValues.take(owners), members));
  }
}

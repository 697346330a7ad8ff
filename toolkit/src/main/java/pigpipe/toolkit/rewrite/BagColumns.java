package pigpipe.toolkit.rewrite;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.aggregate.AggregateCall;
import pigpipe.expr.Call;
import pigpipe.expr.Column;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.SortKey;
import pigpipe.expr.nested.BagProjection;
import pigpipe.expr.nested.NestedFilter;
import pigpipe.expr.nested.NestedForeach;
import pigpipe.expr.nested.NestedLimit;
import pigpipe.expr.nested.NestedOrder;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.user.Luggage;

/** Follows the columns of a group's bags through its GENERATE. */
final class BagColumns {
  private BagColumns() {}

  /** Adds to each input's needs what the expressions read of its bag. */
  static void addNeeds(List<Expr> exprs, List<Needs> inputs) {
    for (Expr expr : exprs) {
      addNeeds(expr, null, inputs);
    }
    boolean seesOrder = Exprs.any(exprs, BagColumns::seesOrder);
    for (Needs input : inputs) {
      input.addOrder(seesOrder);
    }
  }

  /** The expression over bags of the narrowed inputs, in a row of the schema {@code grouped}. */
  static Expr remap(Expr expr, Schema grouped, List<Narrowed> inputs) {
    if (expr instanceof Column column) {
      return Column.of(grouped, column.index());
    }
    var children = new ArrayList<Expr>();
    for (Expr child : expr.children()) {
      children.add(remap(child, grouped, inputs));
    }
    Expr outside = expr.withChildren(children);
    Narrowed source = children.isEmpty() ? null : source(expr.children().get(0), inputs);
    if (source == null) {
      return outside;
    }
    if (outside instanceof BagProjection projection) {
      var columns = new ArrayList<Integer>();
      for (int column : projection.columns()) {
        columns.add(source.position(column));
      }
      return new BagProjection(projection.bag(), columns);
    } else if (outside instanceof NestedFilter filter) {
      return new NestedFilter(filter.bag(), source.remap(filter.inner()).get(0));
    } else if (outside instanceof NestedOrder order) {
      return new NestedOrder(
          order.bag(), SortKey.withExprs(order.keys(), source.remap(order.inner())));
    } else if (outside instanceof NestedForeach foreach) {
      return new NestedForeach(
          foreach.bag(), foreach.projection().withExprs(source.remap(foreach.inner())));
    }
    return outside;
  }

  /**
   * {@code wanted} is the columns that are needed of the expression's tuples; null for all of it.
   */
  private static void addNeeds(Expr expr, @Nullable BitSet wanted, List<Needs> inputs) {
    if (expr instanceof Column column && column.index() > 0) {
      Needs input = inputs.get(column.index() - 1);
      if (wanted == null) {
        input.addAll();
      } else {
        input.add(wanted);
      }
    }
    List<Expr> children = expr.children();
    for (int i = 0; i < children.size(); i++) {
      addNeeds(children.get(i), i == 0 ? wantedOfBag(expr, wanted) : null, inputs);
    }
  }

  private static @Nullable BitSet wantedOfBag(Expr expr, @Nullable BitSet wanted) {
    BitSet read = Expressions.columns(expr.inner());
    if (expr instanceof BagProjection projection) {
      for (int column : projection.columns()) {
        read.set(column);
      }
    } else if (expr instanceof AggregateCall call
        && !(call.aggregate().accumulators() instanceof Luggage.Carrier)) {
      read.set(0, !call.aggregate().name().equals("COUNT_STAR"));
    } else if (passesTuples(expr) && wanted != null) {
      read.or(wanted);
    } else if (!(expr instanceof NestedForeach)) {
      return null;
    }
    return read;
  }

  /** The input whose rows are the tuples of this bag; null if they are made anew. */
  private static @Nullable Narrowed source(Expr bag, List<Narrowed> inputs) {
    if (bag instanceof Column column && column.index() > 0) {
      return inputs.get(column.index() - 1);
    }
    return passesTuples(bag) ? source(bag.children().get(0), inputs) : null;
  }

  private static boolean passesTuples(Expr expr) {
    return expr instanceof NestedFilter
        || expr instanceof NestedOrder
        || expr instanceof NestedLimit;
  }

  /** Whether the value may depend on the order of a bag's tuples. */
  static boolean seesOrder(Expr expr) {
    if (expr instanceof Call call) {
      for (Expr argument : call.arguments()) {
        if (argument.type().is(Kind.BAG)) {
          return true;
        }
      }
    }
    return expr instanceof NestedLimit;
  }
}

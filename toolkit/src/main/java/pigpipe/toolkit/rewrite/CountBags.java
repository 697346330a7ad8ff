package pigpipe.toolkit.rewrite;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pigpipe.aggregate.Aggregate;
import pigpipe.aggregate.AggregateCall;
import pigpipe.aggregate.Aggregates;
import pigpipe.expr.Call;
import pigpipe.expr.Column;
import pigpipe.expr.Comparison;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.nested.NestedDistinct;
import pigpipe.expr.nested.RowWise;
import pigpipe.graph.Node;
import pigpipe.operator.Filter;
import pigpipe.operator.Foreach;
import pigpipe.operator.group.Group;
import pigpipe.type.Type;
import pigpipe.user.Luggage;

/** Turns SIZE and IsEmpty of a group's bags into counts, which need no bag to be built. */
final class CountBags implements Rule {
  @Override
  public String change() {
    return "counts rows for SIZE and IsEmpty";
  }

  @Override
  public @Nullable Node rewrite(Node node, Set<Node> shared) {
    if (!readsGroups(node) || !Exprs.any(node.operator().exprs(), part -> counted(part) != null)) {
      return null;
    }
    if (node.operator() instanceof Filter filter) {
      return node.withOperator(new Filter(Exprs.replace(filter.condition(), CountBags::counted)));
    }
    if (node.operator() instanceof Foreach foreach) {
      List<Expr> exprs = Exprs.replace(foreach.exprs(), CountBags::counted);
      return node.withOperator(new Foreach(foreach.projection().withExprs(exprs)));
    }
    return null;
  }

  /** Any other bag may be null, and a count would treat that differently. */
  private static boolean readsGroups(Node node) {
    if (node.inputs().size() != 1) {
      return false;
    }
    Node source = node.inputs().get(0);
    while (source.operator() instanceof Filter) {
      source = source.inputs().get(0);
    }
    return source.operator() instanceof Group group && group.generate() == null;
  }

  private static @Nullable Expr counted(Expr expr) {
    if (!(expr instanceof Call call)
        || call.kernel() instanceof Luggage.Carrier
        || call.arguments().size() != 1
        || !isOfGroup(call.arguments().get(0))) {
      return null;
    }
    Aggregate count = requireNonNull(Aggregates.find("COUNT_STAR", Type.BYTEARRAY, false));
    Expr size = new AggregateCall(count, call.arguments().get(0));
    return switch (call.name()) {
      case "SIZE" -> size;
      case "IsEmpty" -> new Comparison(Comparison.Operator.EQUAL, size, Constant.of(0L));
      default -> null;
    };
  }

  private static boolean isOfGroup(Expr bag) {
    if (bag instanceof RowWise || bag instanceof NestedDistinct) {
      return isOfGroup(bag.children().get(0));
    }
    return bag instanceof Column column && column.index() > 0;
  }
}

package pigpipe.toolkit.rewrite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pigpipe.aggregate.AggregateCall;
import pigpipe.expr.Column;
import pigpipe.expr.Comparison;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Item;
import pigpipe.expr.Not;
import pigpipe.expr.Projection;
import pigpipe.expr.nested.BagProjection;
import pigpipe.graph.Graphs;
import pigpipe.graph.Hints;
import pigpipe.graph.Node;
import pigpipe.graph.Operator;
import pigpipe.operator.Filter;
import pigpipe.operator.Foreach;
import pigpipe.operator.group.Group;
import pigpipe.operator.join.Join;
import pigpipe.operator.keyed.Side;
import pigpipe.type.Field;
import pigpipe.type.Schema;

/**
 * Pig Latin has no semi or anti join, so scripts COGROUP two inputs, test whether one bag is empty,
 * and FLATTEN the other. This makes it that join, which sorts nothing and holds only keys.
 */
final class PresenceByJoin implements Rule {
  /** A condition on whether the bag in a column has rows. */
  private record Test(int column, boolean wantsRows) {}

  /**
   * The FOREACHs whose readers, such as a LIMIT, would notice that rows are no longer in key order.
   */
  private final Set<Operator> ordered = Collections.newSetFromMap(new IdentityHashMap<>());

  @Override
  public List<Node> applyTo(List<Node> sinks, List<String> log) {
    var needs = new ColumnNeeds(sinks);
    for (Node node : Graphs.inOrder(sinks)) {
      if (needs.of(node).order()) {
        ordered.add(node.operator());
      }
    }
    return Rule.super.applyTo(sinks, log);
  }

  @Override
  public String change() {
    return "looks its keys up, and builds no bags";
  }

  @Override
  public @Nullable Node rewrite(Node node, Set<Node> shared) {
    if (!(node.operator() instanceof Foreach foreach)
        || foreach.projection().items().size() != 1
        || ordered.contains(foreach)) {
      return null;
    }
    Node filtered = node.inputs().get(0);
    if (!(filtered.operator() instanceof Filter filter) || shared.contains(filtered)) {
      return null;
    }
    Node grouped = filtered.inputs().get(0);
    Test test = testOf(filter.condition());
    if (test == null
        || !(grouped.operator() instanceof Group group)
        || !isPlain(group, grouped.hints())
        || shared.contains(grouped)) {
      return null;
    }
    int tested = test.column() - 1;
    int kept = 1 - tested;
    if (group.sides().get(tested).inner()) {
      return null;
    }
    var join =
        new Join(
            List.of(
                new Side(null, group.sides().get(kept).keys(), true),
                new Side(null, group.sides().get(tested).keys(), true)),
            test.wantsRows() ? Join.Kind.SEMI : Join.Kind.ANTI,
            false);
    Node joined =
        grouped.with(join, List.of(grouped.inputs().get(kept), grouped.inputs().get(tested)));
    Projection columns = flattened(foreach.projection().items().get(0), kept + 1, joined.schema());
    return columns == null ? null : node.with(new Foreach(columns), List.of(joined));
  }

  private static boolean isPlain(Group group, Hints hints) {
    return group.generate() == null
        && group.sides().size() == 2
        && !group.sides().get(0).keys().isEmpty()
        && hints.method().isEmpty()
        && hints.partitioner() == null;
  }

  private static @Nullable Test testOf(Expr condition) {
    if (condition instanceof Not not) {
      Test opposite = testOf(not.operand());
      return opposite == null ? null : new Test(opposite.column(), !opposite.wantsRows());
    }
    if (!(condition instanceof Comparison comparison
        && comparison.left() instanceof AggregateCall count
        && count.aggregate().name().equals("COUNT_STAR")
        && count.bag() instanceof Column bag
        && bag.index() > 0
        && comparison.right() instanceof Constant constant
        && constant.value() instanceof Number number
        && number.doubleValue() == 0)) {
      return null;
    }
    return switch (comparison.operator()) {
      case EQUAL -> new Test(bag.index(), false);
      case NOT_EQUAL, GREATER -> new Test(bag.index(), true);
      default -> null;
    };
  }

  /**
   * What an item gives of each row, if it only opens the bag in a column, or some of its fields.
   */
  private static @Nullable Projection flattened(Item item, int column, Schema row) {
    Expr bag = item.expr() instanceof BagProjection some ? some.bag() : item.expr();
    if (!item.flatten()
        || !(bag instanceof Column opened)
        || opened.index() != column
        || !row.isKnown()
        || !item.output().holdsSameAs(item.expr().type().members())) {
      return null;
    }
    var items = new ArrayList<Item>();
    for (Field field : item.output().fields()) {
      int source =
          item.expr() instanceof BagProjection some
              ? some.columns().get(items.size())
              : items.size();
      items.add(new Item(Column.of(row, source), false, Schema.of(field)));
    }
    return new Projection(items);
  }
}

package pigpipe.toolkit.rewrite;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pigpipe.expr.Column;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Item;
import pigpipe.expr.Logical;
import pigpipe.expr.Member;
import pigpipe.expr.Projection;
import pigpipe.graph.Node;
import pigpipe.graph.Operator;
import pigpipe.operator.Distinct;
import pigpipe.operator.Filter;
import pigpipe.operator.Foreach;
import pigpipe.operator.Group;
import pigpipe.operator.Join;
import pigpipe.operator.Order;
import pigpipe.operator.Union;
import pigpipe.type.Kind;
import pigpipe.type.Schema;

/**
 * Moves the parts of a FILTER's condition towards the loads, so that fewer rows are joined, sorted
 * and computed.
 */
final class FilterEarly implements Rule {
  @Override
  public String change() {
    return "filters earlier";
  }

  @Override
  public @Nullable Node rewrite(Node node, Set<Node> shared) {
    if (!(node.operator() instanceof Filter filter)
        || !node.scalars().isEmpty()
        || !node.schema().isKnown()
        || !Exprs.isDeterministic(filter.condition())) {
      return null;
    }
    Node input = node.inputs().get(0);
    var staying = new ArrayList<Expr>();
    List<Expr> parts = conjuncts(filter.condition());
    for (Expr part : parts) {
      // A part that can fail may be guarded by those before it.
      Node moved =
          staying.isEmpty() || !Expressions.canFail(part)
              ? new Move(node, shared).into(input, part)
              : null;
      if (moved == null) {
        staying.add(part);
      } else {
        input = moved;
      }
    }
    if (staying.size() == parts.size()) {
      return null;
    }
    return staying.isEmpty()
        ? input
        : node.with(new Filter(Logical.of(Logical.Operator.AND, staying)), List.of(input));
  }

  private static List<Expr> conjuncts(Expr condition) {
    if (!(condition instanceof Logical all) || all.operator() != Logical.Operator.AND) {
      return List.of(condition);
    }
    var parts = new ArrayList<Expr>();
    for (Expr operand : all.operands()) {
      parts.addAll(conjuncts(operand));
    }
    return parts;
  }

  /** Takes one condition of a filter as far as it can go. */
  private record Move(Node filter, Set<Node> shared) {
    /** The node with the condition applied before it; null if that could change its rows. */
    @Nullable Node into(Node node, Expr condition) {
      if (shared.contains(node) || !Expressions.areDeterministic(node.operator().exprs())) {
        return null;
      }
      if (node.operator() instanceof Filter) {
        Node moved = Expressions.canFail(condition) ? null : into(node.inputs().get(0), condition);
        return moved == null ? null : node.withInputs(List.of(moved));
      }
      var inputs = new ArrayList<>(node.inputs());
      int moves = 0;
      for (int port = 0; port < inputs.size(); port++) {
        Expr earlier = overInput(node, port, condition);
        if (earlier != null) {
          inputs.set(port, after(inputs.get(port), earlier));
          moves++;
        }
      }
      // Each side of a join has columns of its own; any other operator needs the test on all its
      // inputs.
      boolean moved = moves > 0 && (moves == inputs.size() || node.operator() instanceof Join);
      return moved ? node.withInputs(inputs) : null;
    }

    private Node after(Node node, Expr condition) {
      Node moved = into(node, condition);
      if (moved != null) {
        return moved;
      }
      if (!(node.operator() instanceof Filter earlier) || shared.contains(node)) {
        return filter.with(new Filter(condition), List.of(node));
      }
      var parts = new ArrayList<>(conjuncts(earlier.condition()));
      parts.add(condition);
      return node.withOperator(new Filter(Logical.of(Logical.Operator.AND, parts)));
    }
  }

  /** The same test on the rows of one input; null if there is none. */
  private static @Nullable Expr overInput(Node node, int port, Expr condition) {
    Operator operator = node.operator();
    Schema input = node.inputs().get(port).schema();
    if (operator instanceof Foreach foreach) {
      return beforeForeach(foreach.projection(), condition);
    } else if (operator instanceof Join join) {
      return beforeJoin(join, node.inputSchemas(), port, condition);
    } else if (operator instanceof Group group) {
      return group.generate() == null
          ? beforeGroup(group.sides().get(port).keys(), condition)
          : null;
    }
    boolean keepsValues =
        operator instanceof Union
            || (operator instanceof Order order && order.limit() == Order.ALL)
            || (operator instanceof Distinct distinct && distinct.keys().isEmpty());
    return keepsValues && input.holdsSameAs(node.schema())
        ? Expressions.shifted(condition, 0, input)
        : null;
  }

  private static @Nullable Expr beforeForeach(Projection projection, Expr condition) {
    var sources = new ArrayList<@Nullable Expr>();
    for (Item item : projection.items()) {
      // An empty bag drops its row, and an untyped value may open into any number of fields.
      if (item.flatten()
          && (Expressions.canFail(condition) || item.expr().type().is(Kind.BYTEARRAY))) {
        return null;
      }
      boolean passedOn = !item.flatten() && item.expr() instanceof Column;
      sources.addAll(Collections.nCopies(item.output().size(), passedOn ? item.expr() : null));
    }
    BitSet used = Expressions.columns(List.of(condition));
    for (int i = 0; i < sources.size(); i++) {
      if (used.get(i) && sources.get(i) == null) {
        return null;
      }
    }
    return Exprs.replace(
        condition, part -> part instanceof Column column ? sources.get(column.index()) : null);
  }

  private static @Nullable Expr beforeJoin(
      Join join, List<Schema> inputs, int port, Expr condition) {
    boolean padded = inputs.size() == 2 && join.keepsUnmatched(1 - port);
    int start = Schema.concat(inputs.subList(0, port)).size();
    BitSet used = Expressions.columns(List.of(condition));
    boolean onlyThisSide =
        used.nextSetBit(0) >= start && used.length() <= start + inputs.get(port).size();
    return onlyThisSide && !padded && !Expressions.canFail(condition)
        ? Expressions.shifted(condition, -start, inputs.get(port))
        : null;
  }

  private static @Nullable Expr beforeGroup(List<Expr> keys, Expr condition) {
    if (keys.isEmpty()
        || Expressions.canFail(condition)
        || Exprs.any(keys, key -> !(key instanceof Column))) {
      return null;
    }
    Exprs.Replacement byKey =
        part -> {
          if (keys.size() == 1) {
            return isKey(part) ? keys.get(0) : null;
          }
          return part instanceof Member member && isKey(member.tuple())
              ? keys.get(member.index())
              : null;
        };
    Expr others =
        Exprs.replace(
            condition, part -> byKey.of(part) == null ? null : new Constant(null, part.type()));
    return Expressions.columns(List.of(others)).isEmpty() ? Exprs.replace(condition, byKey) : null;
  }

  private static boolean isKey(Expr expr) {
    return expr instanceof Column column && column.index() == 0;
  }
}

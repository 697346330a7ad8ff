package pigpipe.toolkit.rewrite;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Item;
import pigpipe.expr.Projection;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;
import pigpipe.graph.Operator;
import pigpipe.operator.Filter;
import pigpipe.operator.Foreach;
import pigpipe.operator.Limit;
import pigpipe.operator.Store;
import pigpipe.operator.Union;
import pigpipe.operator.group.Group;
import pigpipe.operator.join.Join;
import pigpipe.operator.order.Order;
import pigpipe.operator.order.Rank;
import pigpipe.operator.order.Window;
import pigpipe.type.Schema;

/** Works out, from the sinks back, which columns of each node are used. */
final class ColumnNeeds {
  private final Map<Node, Needs> outputs = new HashMap<>();
  private final Map<Node, List<Needs>> inputs = new HashMap<>();

  ColumnNeeds(List<Node> sinks) {
    List<Node> nodes = Graphs.inOrder(sinks);
    for (Node node : nodes) {
      outputs.put(node, new Needs(node.schema()));
    }
    for (Node sink : sinks) {
      of(sink).addAll();
    }
    for (int i = nodes.size() - 1; i >= 0; i--) {
      Node node = nodes.get(i);
      List<Needs> ports = derive(node);
      inputs.put(node, ports);
      for (int port = 0; port < ports.size(); port++) {
        of(node.inputs().get(port))
            .add(ports.get(port).columns())
            .addOrder(ports.get(port).order());
      }
      for (Node scalar : node.scalars().values()) {
        of(scalar).addAll();
      }
    }
  }

  /** What all of a node's readers need of it. */
  Needs of(Node node) {
    return requireNonNull(outputs.get(node));
  }

  /** What a node needs of one input. */
  BitSet ofInput(Node node, int port) {
    return requireNonNull(inputs.get(node)).get(port).columns();
  }

  /**
   * The items that give needed columns or change the number of rows. Their columns are added to
   * {@code kept}.
   */
  Projection items(Node node, Projection projection, BitSet kept) {
    BitSet needed = of(node).columns();
    var items = new ArrayList<Item>();
    int start = 0;
    for (Item item : projection.items()) {
      int end = start + item.output().size();
      if (!node.schema().isKnown() || item.flatten() || !needed.get(start, end).isEmpty()) {
        items.add(item);
        kept.set(start, end, node.schema().isKnown());
      }
      start = end;
    }
    return new Projection(items);
  }

  private List<Needs> derive(Node node) {
    var ports = new ArrayList<Needs>();
    for (Schema input : node.inputSchemas()) {
      ports.add(new Needs(input));
    }
    Operator operator = node.operator();
    Needs out = of(node);
    if (operator instanceof Foreach foreach) {
      List<Expr> exprs = items(node, foreach.projection(), new BitSet()).exprs();
      ports.get(0).add(exprs).addOrder(out.order() || Exprs.any(exprs, BagColumns::seesOrder));
    } else if (operator instanceof Group group && group.generate() != null) {
      BagColumns.addNeeds(items(node, group.generate(), new BitSet()).exprs(), ports);
      for (int port = 0; port < ports.size(); port++) {
        ports.get(port).addOrder(out.order()).keepingTies().add(group.sides().get(port).keys());
      }
    } else if (operator instanceof Window) {
      ports.get(0).add(out.columns()).add(operator.exprs());
    } else if (operator instanceof Rank rank && node.schema().isKnown()) {
      Needs input = ports.get(0).add(out.columns().get(1, node.schema().size()));
      if (rank.keys().isEmpty()) {
        input.addOrder(true);
      } else {
        input.addOrder(out.order()).keepingTies().add(rank.exprs());
      }
    } else if (!node.schema().isKnown() || !passesColumns(node)) {
      for (Needs port : ports) {
        port.addAll().addOrder(!(operator instanceof Store));
      }
    } else if (operator instanceof Join join) {
      int start = 0;
      for (int port = 0; port < ports.size(); port++) {
        int end = start + node.inputs().get(port).schema().size();
        ports
            .get(port)
            .add(out.columns().get(start, end))
            .add(join.sides().get(port).keys())
            .addOrder(out.order());
        start = end;
      }
    } else if (operator instanceof Order order) {
      ports
          .get(0)
          .add(out.columns())
          .addOrder(out.order() || order.limit() != Order.ALL)
          .keepingTies()
          .add(order.exprs());
    } else {
      for (Needs port : ports) {
        port.add(out.columns())
            .add(operator.exprs())
            .addOrder(out.order() || operator instanceof Limit);
      }
    }
    return ports;
  }

  /** Whether each column of the node is a column of an input, whichever others there are. */
  static boolean passesColumns(Node node) {
    Operator operator = node.operator();
    if (operator instanceof Union) {
      for (Schema input : node.inputSchemas()) {
        if (!input.holdsSameAs(node.schema())) {
          return false;
        }
      }
    }
    return operator instanceof Filter
        || operator instanceof Limit
        || operator instanceof Order
        || operator instanceof Union
        || operator instanceof Join;
  }
}

package pigpipe.toolkit.rewrite;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Projection;
import pigpipe.expr.SortKey;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;
import pigpipe.graph.Operator;
import pigpipe.operator.Filter;
import pigpipe.operator.Foreach;
import pigpipe.operator.Union;
import pigpipe.operator.group.Group;
import pigpipe.operator.join.Join;
import pigpipe.operator.keyed.Side;
import pigpipe.operator.order.Order;
import pigpipe.operator.order.Rank;
import pigpipe.operator.order.Window;
import pigpipe.type.Schema;

/**
 * Drops the columns that nothing uses before they are joined, sorted or shuffled, and the GENERATE
 * items that would compute them. Elsewhere an unused column costs nothing, because batches are
 * lazy.
 */
final class DropUnusedColumns {
  private final ColumnNeeds needs;
  private final Map<Node, List<Node>> readers;
  private final List<String> log;
  private final Map<Node, Narrowed> narrowed = new HashMap<>();

  private DropUnusedColumns(List<Node> sinks, List<String> log) {
    this.needs = new ColumnNeeds(sinks);
    this.readers = Graphs.readers(sinks);
    this.log = log;
  }

  static List<Node> apply(List<Node> sinks, List<String> log) {
    var rewrite = new DropUnusedColumns(sinks, log);
    var replaced = new HashMap<Node, Node>();
    for (Node node : Graphs.inOrder(sinks)) {
      Narrowed result = rewrite.narrow(node);
      var scalars = new HashMap<>(node.scalars());
      scalars.keySet().retainAll(Exprs.scalars(result.node().operator().exprs()));
      for (var scalar : scalars.entrySet()) {
        scalar.setValue(requireNonNull(replaced.get(scalar.getValue())));
      }
      Node rebuilt = result.node().withScalars(scalars);
      rewrite.narrowed.put(node, new Narrowed(rebuilt, result.kept()));
      replaced.put(node, rebuilt);
    }
    return Graphs.replace(sinks, replaced);
  }

  private Narrowed narrow(Node node) {
    Operator operator = node.operator();
    if (operator instanceof Foreach foreach) {
      var kept = new BitSet();
      Projection items = neededItems(node, foreach.projection(), kept);
      Narrowed input = input(node, 0);
      return new Narrowed(
          node.with(
              new Foreach(items.withExprs(input.remap(items.exprs()))), List.of(input.node())),
          kept);
    } else if (operator instanceof Group group && group.generate() != null) {
      return group(node, group, group.generate());
    } else if (operator instanceof Window window) {
      return window(node, window);
    } else if (operator instanceof Rank rank && node.schema().isKnown()) {
      return rank(node, rank);
    } else if (!node.schema().isKnown() || !ColumnNeeds.passesColumns(node)) {
      return Narrowed.whole(node.withInputs(nodes(inputs(node, false))));
    } else if (operator instanceof Join join) {
      return join(node, join);
    }
    List<Narrowed> inputs = inputs(node, operator instanceof Order || operator instanceof Union);
    Narrowed first = inputs.get(0);
    if (operator instanceof Order order) {
      operator =
          new Order(SortKey.withExprs(order.keys(), first.remap(order.exprs())), order.limit());
    } else if (operator instanceof Filter) {
      operator = new Filter(first.remap(operator.exprs()).get(0));
    } else if (operator instanceof Union) {
      operator = new Union(node.schema().select(first.kept().stream().boxed().toList()));
    }
    return new Narrowed(node.with(operator, nodes(inputs)), first.kept());
  }

  private Narrowed window(Node node, Window window) {
    Narrowed input = inputs(node, true).get(0);
    var kept = (BitSet) input.kept().clone();
    kept.set(node.inputs().get(0).schema().size(), node.schema().size());
    var narrow =
        new Window(
            input.remap(window.partition()),
            SortKey.withExprs(window.order(), input.remap(SortKey.exprs(window.order()))),
            window.calls().withExprs(input.remap(window.calls().exprs())),
            window.frame(),
            window.measure());
    return new Narrowed(node.with(narrow, List.of(input.node())), kept);
  }

  private Narrowed rank(Node node, Rank rank) {
    Narrowed input = inputs(node, !rank.keys().isEmpty()).get(0);
    var kept = new BitSet();
    kept.set(0);
    input.kept().stream().forEach(column -> kept.set(column + 1));
    var narrow =
        new Rank(
            SortKey.withExprs(rank.keys(), input.remap(rank.exprs())), rank.dense(), rank.name());
    return new Narrowed(node.with(narrow, List.of(input.node())), kept);
  }

  private Narrowed join(Node node, Join join) {
    List<Narrowed> inputs = inputs(node, true);
    var kept = new BitSet();
    int start = 0;
    for (int port = 0; port < inputs.size() && start < node.schema().size(); port++) {
      int width = node.inputs().get(port).schema().size();
      for (int column = 0; column < width; column++) {
        kept.set(start + column, inputs.get(port).kept().get(column));
      }
      start += width;
    }
    return new Narrowed(
        node.with(
            new Join(sides(join.sides(), inputs), join.kind(), join.replicated()), nodes(inputs)),
        kept);
  }

  private Narrowed group(Node node, Group group, Projection generate) {
    var kept = new BitSet();
    Projection items = neededItems(node, generate, kept);
    // Aggregates that merge take only their own columns into the shuffle.
    List<Narrowed> inputs =
        inputs(
            node,
            isOnlyReaderOfStage(node) || !group.withGenerate(items).combines(node.inputSchemas()));
    Node bags = node.with(new Group(sides(group.sides(), inputs), null), nodes(inputs));
    var exprs = new ArrayList<Expr>();
    for (Expr expr : items.exprs()) {
      exprs.add(BagColumns.remap(expr, bags.schema(), inputs));
    }
    return new Narrowed(
        bags.withOperator(((Group) bags.operator()).withGenerate(items.withExprs(exprs))), kept);
  }

  /**
   * A join ends a stage, whose rows go to a file. Narrowed for several readers, it would write
   * several.
   */
  private boolean isOnlyReaderOfStage(Node node) {
    Node input = node.inputs().get(0);
    return input.operator() instanceof Join join
        && !join.replicated()
        && requireNonNull(readers.get(input)).size() == 1;
  }

  private Projection neededItems(Node node, Projection projection, BitSet kept) {
    Projection items = needs.items(node, projection, kept);
    logDropped(node, "does not compute ", node.schema(), kept);
    return items;
  }

  private Narrowed input(Node node, int port) {
    return requireNonNull(narrowed.get(node.inputs().get(port)));
  }

  /** With {@code exactly}, the inputs have no column that this node does not need. */
  private List<Narrowed> inputs(Node node, boolean exactly) {
    var inputs = new ArrayList<Narrowed>();
    for (int port = 0; port < node.inputs().size(); port++) {
      Narrowed input = input(node, port);
      if (exactly) {
        input = input.only(needs.ofInput(node, port));
        logDropped(node, "does not carry ", node.inputs().get(port).schema(), input.kept());
      }
      inputs.add(input);
    }
    return inputs;
  }

  private void logDropped(Node node, String verb, Schema schema, BitSet kept) {
    var names = new StringJoiner(", ");
    for (int i = kept.nextClearBit(0); i < schema.size(); i = kept.nextClearBit(i + 1)) {
      names.add(schema.label(i));
    }
    if (names.length() > 0) {
      log.add(Rewrites.note(node, verb + names));
    }
  }

  private static List<Side> sides(List<Side> sides, List<Narrowed> inputs) {
    var remapped = new ArrayList<Side>();
    for (int port = 0; port < sides.size(); port++) {
      remapped.add(sides.get(port).withKeys(inputs.get(port).remap(sides.get(port).keys())));
    }
    return remapped;
  }

  private static List<Node> nodes(List<Narrowed> inputs) {
    var nodes = new ArrayList<Node>();
    for (Narrowed input : inputs) {
      nodes.add(input.node());
    }
    return nodes;
  }
}

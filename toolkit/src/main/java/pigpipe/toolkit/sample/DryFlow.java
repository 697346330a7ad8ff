package pigpipe.toolkit.sample;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pigpipe.expr.Coercion;
import pigpipe.expr.Column;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Item;
import pigpipe.expr.Projection;
import pigpipe.graph.Graphs;
import pigpipe.graph.Node;
import pigpipe.graph.Operator;
import pigpipe.operator.Assert;
import pigpipe.operator.Filter;
import pigpipe.operator.Foreach;
import pigpipe.operator.Limit;
import pigpipe.operator.Load;
import pigpipe.operator.Store;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * Joins a script's flows into one that reads only the script's true inputs, writes nothing, and
 * leaves nothing to chance.
 */
final class DryFlow {
  private final Map<String, Node> stored = new LinkedHashMap<>();

  private DryFlow() {}

  /**
   * The last nodes of that flow. {@code earlier} are sinks whose stored rows the wanted ones may
   * load.
   */
  static List<Node> of(List<Node> earlier, List<Node> wanted) {
    var all = new ArrayList<>(earlier);
    all.addAll(wanted);
    return Graphs.rewrite(all, new DryFlow()::change).subList(earlier.size(), all.size());
  }

  private Node change(Node node) {
    Operator operator = node.operator();
    if (operator instanceof Store store && store.target().folder() != null) {
      stored.put(store.target().folder(), node.inputs().get(0));
    }
    if (operator instanceof Load load) {
      for (var output : stored.entrySet()) {
        if (ScriptPath.isWithin(ScriptPath.of(load), output.getKey())) {
          return reloaded(node, output.getValue());
        }
      }
    }
    // An assertion about all the data need not hold for a sample, and a SAMPLE of it could be
    // empty.
    boolean skipped = operator instanceof Store || operator instanceof Assert;
    if (operator instanceof Filter filter && !Exprs.isDeterministic(filter.condition())) {
      return node.withOperator(Limit.of(Long.MAX_VALUE));
    }
    return skipped ? node.inputs().get(0) : node;
  }

  /** What a LOAD would read of stored rows: their fields as text, cast to its schema. */
  private static Node reloaded(Node load, Node rows) {
    Schema schema =
        load.schema().isKnown()
            ? load.schema()
            : Schema.ofTypes(Collections.nCopies(rows.schema().size(), Type.BYTEARRAY));
    var items = new ArrayList<Item>();
    for (int i = 0; i < schema.size(); i++) {
      Expr value = Column.of(rows.schema(), i);
      if (!value.type().holdsSameAs(schema.type(i))) {
        value =
            Coercion.to(
                Coercion.to(
                    Coercion.to(value, Type.CHARARRAY, rows.schema()),
                    Type.BYTEARRAY,
                    rows.schema()),
                schema.type(i),
                rows.schema());
      }
      items.add(new Item(value, false, Schema.of(schema.field(i))));
    }
    return items.isEmpty() ? rows : load.with(new Foreach(new Projection(items)), List.of(rows));
  }
}

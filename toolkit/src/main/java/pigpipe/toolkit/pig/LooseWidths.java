package pigpipe.toolkit.pig;

import java.util.ArrayList;
import pigpipe.expr.ColumnRange;
import pigpipe.expr.Exprs;
import pigpipe.expr.Item;
import pigpipe.expr.Projection;
import pigpipe.format.Formats;
import pigpipe.format.PigStorage;
import pigpipe.format.Storer;
import pigpipe.graph.Node;
import pigpipe.operator.Foreach;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * In Pig, names without types neither pad nor trim the fields of a FLATTEN or a range: {@code
 * FLATTEN(STRSPLIT(line)) AS word} keeps every word. That shows only where the rows are written
 * straight away, so only there do they keep their own widths.
 */
final class LooseWidths {
  private LooseWidths() {}

  static Node forWriting(Node rows, Storer storer) {
    boolean plain =
        Formats.DUMP.equals(storer)
            || (storer instanceof PigStorage && !storer.storedSchema(rows.schema()).isKnown());
    if (!plain
        || !(rows.operator() instanceof Foreach foreach)
        || Exprs.any(foreach.exprs(), part -> !part.isDeterministic())) {
      return rows;
    }
    var items = new ArrayList<Item>();
    boolean changed = false;
    for (Item item : foreach.projection().items()) {
      changed |= isLoose(item);
      items.add(isLoose(item) ? new Item(item.expr(), item.flatten(), Schema.UNKNOWN) : item);
    }
    return changed ? rows.withOperator(new Foreach(new Projection(items))) : rows;
  }

  private static boolean isLoose(Item item) {
    Type type = item.expr().type();
    boolean untyped = item.output().isKnown();
    for (Field field : item.output().fields()) {
      untyped &= field.type().is(Kind.BYTEARRAY);
    }
    return untyped
        && (item.flatten() || item.expr() instanceof ColumnRange)
        && !type.is(Kind.MAP)
        && !type.members().isKnown();
  }
}

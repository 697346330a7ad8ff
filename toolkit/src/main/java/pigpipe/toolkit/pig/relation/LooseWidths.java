package pigpipe.toolkit.pig.relation;

import java.util.ArrayList;
import java.util.List;
import pigpipe.data.Bag;
import pigpipe.data.Tuple;
import pigpipe.error.Position;
import pigpipe.expr.ColumnRange;
import pigpipe.expr.Conditional;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.IsNull;
import pigpipe.expr.Item;
import pigpipe.expr.Projection;
import pigpipe.format.Formats;
import pigpipe.format.PigStorage;
import pigpipe.format.Storer;
import pigpipe.graph.Node;
import pigpipe.operator.Foreach;
import pigpipe.operator.stream.StreamCommand;
import pigpipe.operator.stream.StreamThrough;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * In Pig, names without types neither pad nor trim the fields of a FLATTEN, a range or a STREAM:
 * {@code FLATTEN(STRSPLIT(line)) AS word} keeps every word. That shows only where the rows are
 * written straight away, so only there do they keep their own widths.
 */
final class LooseWidths {
  private LooseWidths() {}

  /**
   * Mere names are given in a step of their own, so that the command runs once for all its readers.
   */
  static Node streaming(StreamCommand command, Schema schema, Node input, Position position) {
    if (!isUntyped(schema) || !command.output().format().equals(StreamCommand.End.USUAL.format())) {
      return Node.of(new StreamThrough(command, schema), input);
    }
    var names = new Projection(List.of(new Item(ColumnRange.ALL, false, schema)));
    return Node.of(
        new Foreach(names),
        Node.of(new StreamThrough(command, Schema.UNKNOWN), input).at(position));
  }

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
      items.add(
          isLoose(item) ? new Item(withNullsNamed(item), item.flatten(), Schema.UNKNOWN) : item);
    }
    return changed ? rows.withOperator(new Foreach(new Projection(items))) : rows;
  }

  /** A null container still gives a null for each name. */
  private static Expr withNullsNamed(Item item) {
    Expr value = item.expr();
    if (!item.flatten() || !value.type().kind().isContainer() || item.output().size() == 1) {
      return value;
    }
    var nulls = new Tuple(new Object[item.output().size()]);
    var filler =
        new Constant(value.type().is(Kind.BAG) ? Bag.of(List.of(nulls)) : nulls, value.type());
    return new Conditional(List.of(new IsNull(value)), List.of(filler, value));
  }

  private static boolean isUntyped(Schema schema) {
    boolean untyped = schema.isKnown();
    for (Field field : schema.fields()) {
      untyped &= field.type().is(Kind.BYTEARRAY);
    }
    return untyped;
  }

  private static boolean isLoose(Item item) {
    Type type = item.expr().type();
    return isUntyped(item.output())
        && (item.flatten() || item.expr() instanceof ColumnRange)
        && !type.is(Kind.MAP)
        && !type.members().isKnown();
  }
}

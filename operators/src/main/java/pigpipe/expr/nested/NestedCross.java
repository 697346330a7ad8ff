package pigpipe.expr.nested;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import pigpipe.data.Batch;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.expr.Expr;
import pigpipe.expr.Item;
import pigpipe.expr.Precedence;
import pigpipe.expr.Printer;
import pigpipe.expr.Projection;
import pigpipe.sort.BagBuilder;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Every combination of the tuples of several bags. {@code members} names the result's columns. */
public record NestedCross(List<Expr> bags, Schema members) implements Expr {
  @Override
  public Type type() {
    return Type.bag(members);
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    var items = new ArrayList<Item>();
    for (Expr bag : bags) {
      items.add(new Item(bag, true, bag.type().members()));
    }
    var combinations = new BagBuilder(type(), context.settings());
    new Projection(items).apply(rows, context, combinations);
    return combinations.build(rows.size(), null);
  }

  @Override
  public String print(Printer printer) {
    var text = new StringJoiner(", ", "(CROSS ", ")");
    var natural = new ArrayList<Schema>();
    for (Expr bag : bags) {
      text.add(printer.atLeast(Precedence.PRIMARY, bag));
      natural.add(bag.type().members().qualified(bag.name(printer.row())));
    }
    // The aliases of a nested block are gone by now, so a cast restores the names that they gave.
    return Schema.concat(natural).equals(members)
        ? text.toString()
        : "((" + type() + ") " + text + ")";
  }

  @Override
  public List<Expr> children() {
    return bags;
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new NestedCross(children, members);
  }
}

package pigpipe.expr;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bags;
import pigpipe.data.Batch;
import pigpipe.data.Rows;
import pigpipe.engine.Context;
import pigpipe.type.Schema;

/** A GENERATE list. Flattened bags multiply the rows, a batch at a time, however large they are. */
public final class Projection {
  private final List<Item> items;
  private final Schema schema;
  private volatile @Nullable List<Expr> shared;

  public Projection(List<Item> items) {
    this.items = List.copyOf(items);
    var outputs = new ArrayList<Schema>();
    for (Item item : items) {
      outputs.add(item.output());
    }
    this.schema = Schema.concat(outputs);
  }

  /** Some columns of a row, under their own names. */
  public static Projection ofColumns(Schema row, int[] columns) {
    var items = new ArrayList<Item>();
    for (int column : columns) {
      items.add(Item.of(Column.of(row, column), false, row));
    }
    return new Projection(items);
  }

  public List<Item> items() {
    return items;
  }

  public Schema schema() {
    return schema;
  }

  public List<Expr> exprs() {
    var exprs = new ArrayList<Expr>();
    for (Item item : items) {
      exprs.add(item.expr());
    }
    return exprs;
  }

  public Projection withExprs(List<Expr> exprs) {
    var changed = new ArrayList<Item>();
    for (int i = 0; i < items.size(); i++) {
      changed.add(items.get(i).withExpr(exprs.get(i)));
    }
    return new Projection(changed);
  }

  public String print(Printer printer) {
    var text = new StringJoiner(", ");
    for (Item item : items) {
      text.add(item.print(printer));
    }
    return text.toString();
  }

  /** Passes on the generated rows, each with the number of the row that it came from. */
  public void apply(Batch rows, Context context, Bags.Visitor out) {
    List<Expr> exprs = shared;
    if (exprs == null) {
      exprs = Shared.share(exprs());
      shared = exprs;
    }
    var values = new ArrayList<Batch>(items.size());
    for (Expr expr : exprs) {
      // A plain column stays lazy.
      values.add(
          expr instanceof Column column && column.index() < rows.width() && rows.widths() == null
              ? rows.project(new int[] {column.index()})
              : Batch.of(expr.evaluate(rows, context)));
    }
    new Flattening(items, context, out).run(values, Rows.range(0, rows.size()), 0);
  }
}

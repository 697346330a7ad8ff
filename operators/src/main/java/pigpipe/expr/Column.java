package pigpipe.expr;

import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.engine.Context;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** A field of the row. */
public record Column(int index, Type type) implements Expr {
  public static Column of(Schema schema, int index) {
    return new Column(index, schema.type(index));
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    if (index >= rows.width() || rows.widths() != null) {
      context.requireField(rows, index);
    }
    return Vectors.conform(rows.column(index), type);
  }

  @Override
  public String print(Printer printer) {
    return printer.row().reference(index);
  }

  @Override
  public @Nullable String name(Schema row) {
    return row.field(index).name();
  }
}

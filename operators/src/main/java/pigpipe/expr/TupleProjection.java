package pigpipe.expr;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.Rows;
import pigpipe.data.TupleVector;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Several fields of a tuple, as in {@code size.(w, h)}. A null tuple gives a tuple of nulls. */
public record TupleProjection(Expr tuple, List<Integer> columns) implements Expr {
  @Override
  public Type type() {
    return Type.tuple(tuple.type().members().select(columns));
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    var tuples = (TupleVector) tuple.evaluate(rows, context);
    return new TupleVector(type(), tuples.fields().project(Rows.of(columns)), null);
  }

  @Override
  public @Nullable String name(Schema row) {
    var name = new StringJoiner("_").add(tuple.name(row));
    for (int column : columns) {
      name.add(tuple.type().members().field(column).name());
    }
    return name.toString();
  }

  @Override
  public String print(Printer printer) {
    return printer.members(tuple, columns);
  }

  @Override
  public List<Expr> children() {
    return List.of(tuple);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new TupleProjection(children.get(0), columns);
  }
}

package pigpipe.expr;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.TupleVector;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.engine.Context;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** A field of a tuple, as in {@code size.w}. */
public record Member(Expr tuple, int index) implements Expr {
  @Override
  public Type type() {
    return tuple.type().members().type(index);
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    var tuples = (TupleVector) tuple.evaluate(rows, context);
    return Vectors.conform(tuples.fields().column(index), type());
  }

  @Override
  public String print(Printer printer) {
    return printer.members(tuple, List.of(index));
  }

  @Override
  public List<Expr> children() {
    return List.of(tuple);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Member(children.get(0), index);
  }

  @Override
  public @Nullable String name(Schema row) {
    return tuple.type().members().field(index).name();
  }
}

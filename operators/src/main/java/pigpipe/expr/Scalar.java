package pigpipe.expr;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.engine.Context;
import pigpipe.type.Names;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** A field of a relation that has at most one row, as in {@code total.n}. */
public record Scalar(String relation, Schema schema, int index) implements Expr {
  @Override
  public Type type() {
    return schema.type(index);
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    Tuple row = Objects.requireNonNull(context.scalars().get(relation));
    return Vectors.repeat(type(), row.get(index), rows.size());
  }

  @Override
  public String print(Printer printer) {
    return Names.quote(relation) + "." + schema.reference(index);
  }

  @Override
  public @Nullable String name(Schema row) {
    return schema.field(index).name();
  }
}

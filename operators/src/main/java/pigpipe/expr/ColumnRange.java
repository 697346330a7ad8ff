package pigpipe.expr;

import pigpipe.data.Batch;
import pigpipe.data.TupleVector;
import pigpipe.engine.Context;
import pigpipe.type.Kind;
import pigpipe.type.Type;

/**
 * {@code *} or {@code $2..} over rows without a schema: a tuple of however many of those fields
 * each row has. As an item of GENERATE or an argument of a call it stands for the fields
 * themselves.
 *
 * @param to one past the last position, or {@link #OPEN}
 */
public record ColumnRange(int from, int to) implements Expr {
  public static final int OPEN = Integer.MAX_VALUE;
  public static final ColumnRange ALL = new ColumnRange(0, OPEN);

  @Override
  public Type type() {
    return Type.of(Kind.TUPLE);
  }

  @Override
  public TupleVector evaluate(Batch rows, Context context) {
    return new TupleVector(type(), rows.slice(from, to), null);
  }

  @Override
  public String print(Printer printer) {
    if (to != OPEN) {
      return "$" + from + " .. $" + (to - 1);
    }
    return from == 0 ? "*" : "$" + from + " ..";
  }
}

package pigpipe.operator.keyed;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.codec.Keys;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.Rows;
import pigpipe.data.TupleVector;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.user.Partitioner;

/**
 * The keys of some rows.
 *
 * @param unmatched which rows have a null in their key; null if none has
 */
public record RowKeys(Batch values, BytesVector encoded, boolean @Nullable [] unmatched) {
  /** Stands for no key at all, which would leave a line's first field empty. */
  static final Expr ALL = Constant.of("all");

  public static RowKeys of(List<Expr> keys, Batch rows, Context context) {
    return of(valuesOf(keys, rows, context));
  }

  /** The keys' values, not yet encoded. */
  public static Batch valuesOf(List<Expr> keys, Batch rows, Context context) {
    Partitioner partitioner = Partitioner.leading(keys);
    if (partitioner != null) {
      Batch others = valuesOf(keys.subList(1, keys.size()), rows, context);
      return Batch.beside(List.of(Batch.of(partitioner.apply(others, context)), others));
    }
    return Batch.of(
        rows.size(), Exprs.evaluate(keys.isEmpty() ? List.of(ALL) : keys, rows, context));
  }

  public static RowKeys of(Batch keys) {
    List<Vector> values = keys.columns();
    boolean[] nulls = null;
    for (Vector value : values) {
      nulls = Rows.either(nulls, value.nulls());
    }
    if (values.size() == 1 && values.get(0) instanceof TupleVector tuples) {
      nulls = Rows.either(nulls, holdingNull(tuples.fields()));
    }
    return new RowKeys(keys, Keys.encode(values, keys.size()), nulls);
  }

  /** Pig takes a key that is one tuple as a key for each of its fields. */
  private static boolean[] holdingNull(Batch fields) {
    boolean[] holding = new boolean[fields.size()];
    for (int column = 0; column < fields.width(); column++) {
      boolean[] nulls = fields.column(column).nulls();
      for (int row = 0; nulls != null && row < holding.length; row++) {
        holding[row] |= nulls[row] && column < fields.width(row);
      }
    }
    return holding;
  }

  /** The keys of one of several inputs: those with a null meet none from the others. */
  public BytesVector ofSide(int side, int sides) {
    return sides == 1 || unmatched == null ? encoded : Keys.apart(encoded, unmatched, side);
  }

  /** The encoded keys that have no null, and so can match those of another input. */
  public BytesVector matchable() {
    return unmatched == null ? encoded : encoded.take(Rows.where(unmatched, false));
  }

  /** The encoded keys alone, in memory of their own. */
  public RowKeys withoutValues() {
    return new RowKeys(Batch.of(values.size(), List.of()), encoded.detach(), unmatched);
  }
}

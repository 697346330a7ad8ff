package pigpipe.expr;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import pigpipe.codec.Direction;
import pigpipe.codec.Keys;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.engine.Context;

/** One key of an ORDER. */
public record SortKey(Expr expr, Direction direction) {
  /** The rows' keys, as bytes that sort in the wanted order. */
  public static BytesVector encode(List<SortKey> keys, Batch rows, Context context) {
    return Keys.encode(Exprs.evaluate(exprs(keys), rows, context), directions(keys), rows.size());
  }

  public static List<Direction> directions(List<SortKey> keys) {
    var directions = new ArrayList<Direction>();
    for (SortKey key : keys) {
      directions.add(key.direction);
    }
    return directions;
  }

  public static List<Expr> exprs(List<SortKey> keys) {
    var exprs = new ArrayList<Expr>();
    for (SortKey key : keys) {
      exprs.add(key.expr);
    }
    return exprs;
  }

  /** The same directions over other expressions. */
  public static List<SortKey> withExprs(List<SortKey> keys, List<Expr> exprs) {
    var changed = new ArrayList<SortKey>();
    for (int i = 0; i < keys.size(); i++) {
      changed.add(new SortKey(exprs.get(i), keys.get(i).direction));
    }
    return changed;
  }

  public static String print(List<SortKey> keys, Printer printer) {
    var text = new StringJoiner(", ");
    for (SortKey key : keys) {
      Direction direction = key.direction;
      String nulls =
          direction.nullsFirst() != direction.descending()
              ? ""
              : direction.nullsFirst() ? " NULLS FIRST" : " NULLS LAST";
      text.add(printer.print(key.expr) + (direction.descending() ? " DESC" : "") + nulls);
    }
    return text.toString();
  }
}

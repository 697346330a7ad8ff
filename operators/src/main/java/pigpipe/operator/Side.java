package pigpipe.operator;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.expr.Expr;

/**
 * One input of a group or a join.
 *
 * @param name what its bag is called, or what qualifies its columns
 * @param keys of the same types on every side
 * @param inner whether a key is dropped when this side has no row with it
 */
public record Side(@Nullable String name, List<Expr> keys, boolean inner) {
  public Side withKeys(List<Expr> others) {
    return new Side(name, others, inner);
  }

  static List<Expr> keysOf(List<Side> sides) {
    var keys = new ArrayList<Expr>();
    for (Side side : sides) {
      keys.addAll(side.keys);
    }
    return keys;
  }
}

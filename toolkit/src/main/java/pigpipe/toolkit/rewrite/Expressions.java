package pigpipe.toolkit.rewrite;

import java.util.BitSet;
import java.util.List;
import pigpipe.expr.Arithmetic;
import pigpipe.expr.Call;
import pigpipe.expr.Column;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Matches;
import pigpipe.expr.Printer;
import pigpipe.type.Schema;

/** What the rewrites need to know of expressions. */
final class Expressions {
  private Expressions() {}

  /** The columns that expressions read, over rows with a schema. */
  static BitSet columns(List<Expr> exprs) {
    var used = new BitSet();
    for (Expr expr : exprs) {
      if (expr instanceof Column column) {
        used.set(column.index());
      }
      used.or(columns(expr.children()));
    }
    return used;
  }

  static boolean areDeterministic(List<Expr> exprs) {
    return !Exprs.any(exprs, part -> !part.isDeterministic());
  }

  /**
   * Whether it may stop the run on some row, and so must not see rows that the script keeps from
   * it.
   */
  static boolean canFail(Expr expr) {
    return Exprs.any(
        expr,
        part ->
            part instanceof Call
                || (part instanceof Matches matches && matches.compiled() == null)
                || (part instanceof Arithmetic sum
                    && sum.operator() == Arithmetic.Operator.REMAINDER
                    && !isNonZero(sum.right())));
  }

  /** Equal for expressions that compute the same from the same rows. */
  static String identity(Expr expr) {
    return expr.type() + " " + new Printer(Schema.UNKNOWN).print(expr);
  }

  /** The expression over rows in which its columns stand {@code shift} places later. */
  static Expr shifted(Expr expr, int shift, Schema row) {
    return Exprs.replace(
        expr,
        part -> part instanceof Column column ? Column.of(row, column.index() + shift) : null);
  }

  private static boolean isNonZero(Expr expr) {
    return expr instanceof Constant constant
        && constant.value() instanceof Number number
        && number.doubleValue() != 0;
  }
}

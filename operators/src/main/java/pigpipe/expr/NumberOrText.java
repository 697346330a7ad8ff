package pigpipe.expr;

import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.DecimalVector;
import pigpipe.data.LongVector;
import pigpipe.data.Rows;
import pigpipe.data.Values;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.type.Type;

/**
 * The order of two untyped fields by hand, as -1, 0 or 1: that of numbers if both are numbers, so
 * that 9 is below 10, and else that of their bytes.
 */
public record NumberOrText(Expr left, Expr right) implements Expr {
  @Override
  public Type type() {
    return Type.INT;
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    Vector a = left.evaluate(rows, context);
    Vector b = right.evaluate(rows, context);
    Vector x = Casts.cast(a, Type.BIGDECIMAL, (row, text, wanted) -> {});
    Vector y = Casts.cast(b, Type.BIGDECIMAL, (row, text, wanted) -> {});
    long[] orders = new long[rows.size()];
    for (int i = 0; i < orders.length; i++) {
      orders[i] =
          Integer.signum(
              x.isNull(i) || y.isNull(i)
                  ? Values.compare(a.get(i), b.get(i))
                  : compareNumbers(x, y, i));
    }
    return new LongVector(Type.INT, orders, Rows.either(a.nulls(), b.nulls()));
  }

  @Override
  public String print(Printer printer) {
    return "COMPARE(" + printer.list(children()) + ")";
  }

  @Override
  public List<Expr> children() {
    return List.of(left, right);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new NumberOrText(children.get(0), children.get(1));
  }

  private static int compareNumbers(Vector a, Vector b, int row) {
    return a instanceof DecimalVector x && b instanceof DecimalVector y
        ? DecimalVector.compare(
            x.unscaled()[row], x.scales()[row], y.unscaled()[row], y.scales()[row])
        : Values.compare(a.get(row), b.get(row));
  }
}

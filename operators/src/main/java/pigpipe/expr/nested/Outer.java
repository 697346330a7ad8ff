package pigpipe.expr.nested;

import pigpipe.data.Batch;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.expr.Expr;
import pigpipe.expr.Printer;
import pigpipe.type.Type;

/**
 * Inside a nested operator, a value of the row that holds the bag. To the operator it is one more
 * child; to the expression around it, a leaf.
 */
public record Outer(Expr expr) implements Expr {
  @Override
  public Type type() {
    return expr.type();
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    throw new IllegalStateException("InnerScope turns these into columns before evaluation");
  }

  @Override
  public String print(Printer printer) {
    return "OUTER(" + printer.enclosing().print(expr) + ")";
  }
}

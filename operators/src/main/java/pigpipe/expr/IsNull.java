package pigpipe.expr;

import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.LongVector;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.type.Type;

/** The test for null, which is never null itself. */
public record IsNull(Expr operand) implements Expr {
  @Override
  public Type type() {
    return Type.BOOLEAN;
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    boolean[] nulls = operand.evaluate(rows, context).nulls();
    long[] results = new long[rows.size()];
    for (int i = 0; nulls != null && i < results.length; i++) {
      results[i] = nulls[i] ? 1 : 0;
    }
    return new LongVector(Type.BOOLEAN, results, null);
  }

  @Override
  public String print(Printer printer) {
    return printer.above(Precedence.COMPARISON, operand) + " IS NULL";
  }

  @Override
  public Precedence precedence() {
    return Precedence.COMPARISON;
  }

  @Override
  public List<Expr> children() {
    return List.of(operand);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new IsNull(children.get(0));
  }
}

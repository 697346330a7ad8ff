package pigpipe.expr;

import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.LongVector;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.type.Type;

/** Logical negation; null stays null. */
public record Not(Expr operand) implements Expr {
  @Override
  public Type type() {
    return Type.BOOLEAN;
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    var condition = (LongVector) operand.evaluate(rows, context);
    long[] results = condition.values().clone();
    for (int i = 0; i < results.length; i++) {
      results[i] ^= 1;
    }
    return new LongVector(Type.BOOLEAN, results, condition.nulls());
  }

  @Override
  public String print(Printer printer) {
    if (operand instanceof IsNull test) {
      return printer.above(Precedence.COMPARISON, test.operand()) + " IS NOT NULL";
    }
    return "NOT " + printer.above(Precedence.COMPARISON, operand);
  }

  @Override
  public Precedence precedence() {
    return operand instanceof IsNull ? Precedence.COMPARISON : Precedence.NOT;
  }

  @Override
  public List<Expr> children() {
    return List.of(operand);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Not(children.get(0));
  }
}

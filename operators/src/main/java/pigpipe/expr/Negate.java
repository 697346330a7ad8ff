package pigpipe.expr;

import java.math.BigDecimal;
import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.type.Type;

/** Unary minus. */
public record Negate(Expr operand) implements Expr {
  public static Expr of(Expr operand) {
    if (!(operand instanceof Constant constant)) {
      return new Negate(operand);
    }
    Object value = constant.value();
    if (value == null) {
      return constant;
    }
    // A BigDecimal has no NaN and no -0.0.

    return value instanceof Double || value instanceof Float
        ? new Constant(
            Casts.cast(-((Number) value).doubleValue(), constant.type()), constant.type())
        : new Constant(
            Casts.cast(new BigDecimal(value.toString()).negate(), constant.type()),
            constant.type());
  }

  @Override
  public Type type() {
    return operand.type();
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    // Unlike subtracting from zero, this turns 0.0 into -0.0.
    var minusOne = new Constant(Casts.cast(-1, type()), type());
    return new Arithmetic(Arithmetic.Operator.MULTIPLY, operand, minusOne).evaluate(rows, context);
  }

  @Override
  public String print(Printer printer) {
    return "-" + printer.atLeast(Precedence.PRIMARY, operand);
  }

  @Override
  public Precedence precedence() {
    return Precedence.UNARY;
  }

  @Override
  public List<Expr> children() {
    return List.of(operand);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Negate(children.get(0));
  }
}

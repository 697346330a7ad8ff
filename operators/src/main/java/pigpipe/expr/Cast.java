package pigpipe.expr;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * A conversion.
 *
 * @param label what a message about a bad value calls the operand
 */
public record Cast(Expr operand, Type type, String label) implements Expr {
  /** A cast whose operand is labelled by its text over the given schema. */
  public static Cast of(Expr operand, Type type, Schema row) {
    return new Cast(operand, type, new Printer(row).print(operand));
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    return Casts.cast(operand.evaluate(rows, context), type, context.badValues(rows, label));
  }

  @Override
  public String print(Printer printer) {
    return "(" + type + ") " + printer.atLeast(Precedence.PRIMARY, operand);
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
    return new Cast(children.get(0), type, label);
  }

  @Override
  public @Nullable String name(Schema row) {
    return operand.name(row);
  }
}

package pigpipe.expr;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** An expression whose names are resolved and whose casts are written out. It is immutable. */
public interface Expr {
  Type type();

  /** A value for each row, in a vector of this expression's type. */
  Vector evaluate(Batch rows, Context context);

  String print(Printer printer);

  default Precedence precedence() {
    return Precedence.PRIMARY;
  }

  /** The expressions that this one evaluates on its own rows. */
  default List<Expr> children() {
    return List.of();
  }

  /** The same expression over other children, of the same types. */
  default Expr withChildren(List<Expr> children) {
    return this;
  }

  /** The expressions that this one evaluates on the tuples of a bag. */
  default List<Expr> inner() {
    return List.of();
  }

  /** False if this step itself may give another value when evaluated again. */
  default boolean isDeterministic() {
    return true;
  }

  /** The name that Pig gives the value when AS gives none: that of the column that it passes on. */
  default @Nullable String name(Schema row) {
    return null;
  }
}

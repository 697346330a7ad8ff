package pigpipe.graph;

import java.util.List;
import pigpipe.expr.Expr;
import pigpipe.type.Schema;

/** What one step of a data flow does. It is immutable, and knows nothing of its neighbours. */
public interface Operator {
  Schema schema(List<Schema> inputs);

  /** Prepares one run. It may check paths, but reads no rows. */
  Task start(Setup setup);

  /** The expressions that it evaluates. */
  default List<Expr> exprs() {
    return List.of();
  }
}

package pigpipe.operator;

import java.util.List;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.graph.Operator;
import pigpipe.graph.Setup;
import pigpipe.graph.Task;
import pigpipe.type.Schema;

/** Keeps the rows for which a condition is true. */
public record Filter(Expr condition) implements Operator {
  @Override
  public Schema schema(List<Schema> inputs) {
    return inputs.get(0);
  }

  @Override
  public List<Expr> exprs() {
    return List.of(condition);
  }

  @Override
  public Task start(Setup setup) {
    return (port, context, out) ->
        rows -> out.accept(rows.keep(Exprs.select(condition, rows, context)));
  }
}

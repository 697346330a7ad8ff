package pigpipe.operator;

import java.util.List;
import pigpipe.expr.Expr;
import pigpipe.expr.Projection;
import pigpipe.graph.Operator;
import pigpipe.graph.Setup;
import pigpipe.graph.Task;
import pigpipe.type.Schema;

/** Makes rows from each row. */
public record Foreach(Projection projection) implements Operator {
  @Override
  public Schema schema(List<Schema> inputs) {
    return projection.schema();
  }

  @Override
  public List<Expr> exprs() {
    return projection.exprs();
  }

  @Override
  public Task start(Setup setup) {
    return (port, context, out) ->
        rows -> projection.apply(rows, context, (generated, origins) -> out.accept(generated));
  }
}

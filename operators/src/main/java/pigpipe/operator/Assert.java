package pigpipe.operator;

import java.util.List;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Printer;
import pigpipe.graph.Operator;
import pigpipe.graph.Setup;
import pigpipe.graph.Task;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Schema;

/** Passes all rows on, and fails the run at the first for which a condition is not true. */
public record Assert(Expr condition, String message) implements Operator {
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
        rows -> {
          int[] passed = Exprs.select(condition, rows, context);
          if (passed.length < rows.size()) {
            int row = 0;
            while (row < passed.length && passed[row] == row) {
              row++;
            }
            String what =
                message.isEmpty() ? new Printer(setup.inputs().get(0)).print(condition) : message;
            throw context.failure(
                rows,
                row,
                "assertion failed for " + ValuePrinter.print(rows.row(row)) + ": " + what);
          }
          out.accept(rows);
        };
  }
}

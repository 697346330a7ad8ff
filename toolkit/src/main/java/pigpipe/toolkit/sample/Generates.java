package pigpipe.toolkit.sample;

import java.util.List;
import pigpipe.data.Batch;
import pigpipe.data.LongVector;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.Printer;
import pigpipe.expr.Projection;
import pigpipe.type.Type;

/** Whether a GENERATE makes, from a row, any row that meets a condition. */
record Generates(Projection projection, Expr condition) implements Expr {
  @Override
  public Type type() {
    return Type.BOOLEAN;
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    long[] results = new long[rows.size()];
    projection.apply(
        rows,
        context,
        (generated, origins) -> {
          for (int row : Exprs.select(condition, generated, context)) {
            results[origins[row]] = 1;
          }
        });
    return new LongVector(Type.BOOLEAN, results, null);
  }

  @Override
  public String print(Printer printer) {
    return "GENERATES("
        + projection.print(printer)
        + "; "
        + printer.inside(projection.schema()).print(condition)
        + ")";
  }

  @Override
  public List<Expr> children() {
    return projection.exprs();
  }

  @Override
  public List<Expr> inner() {
    return List.of(condition);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Generates(projection.withExprs(children), condition);
  }
}

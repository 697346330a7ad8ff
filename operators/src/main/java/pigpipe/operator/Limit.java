package pigpipe.operator;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.engine.Context;
import pigpipe.engine.Sink;
import pigpipe.error.Failure;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.graph.Operator;
import pigpipe.graph.Setup;
import pigpipe.graph.Task;
import pigpipe.type.Schema;

/** The first rows. The count is a long that depends on no column. */
public record Limit(Expr count) implements Operator {
  public static Limit of(long count) {
    return new Limit(Constant.of(count));
  }

  @Override
  public Schema schema(List<Schema> inputs) {
    return inputs.get(0);
  }

  @Override
  public List<Expr> exprs() {
    return List.of(count);
  }

  @Override
  public Task start(Setup setup) {
    return new Task() {
      private volatile @Nullable Quota quota;

      @Override
      public synchronized Sink input(int port, Context context, Sink out) {
        Quota shared = quota == null ? new Quota(evaluate(context)) : quota;
        quota = shared;
        return rows -> out.accept(shared.take(rows, context.worker()));
      }

      @Override
      public boolean isSatisfied() {
        Quota known = quota;
        return known != null && known.isUsedUp();
      }
    };
  }

  private long evaluate(Context context) {
    if (count.evaluate(Batch.of(1, List.of()), context).get(0) instanceof Number number
        && number.longValue() >= 0) {
      return number.longValue();
    }
    throw Failure.run("the count of LIMIT is null or negative");
  }
}

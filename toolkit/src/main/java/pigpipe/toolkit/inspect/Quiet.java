package pigpipe.toolkit.inspect;

import java.util.List;
import pigpipe.engine.Context;
import pigpipe.engine.Sink;
import pigpipe.graph.Operator;
import pigpipe.graph.Setup;
import pigpipe.graph.Task;
import pigpipe.type.Schema;

/** An operator that repeats another's work on each row, and so counts no problem that it meets. */
record Quiet(Operator operator) implements Operator {
  @Override
  public Schema schema(List<Schema> inputs) {
    return operator.schema(inputs);
  }

  @Override
  public Task start(Setup setup) {
    return new ForwardingTask(operator.start(setup)) {
      @Override
      public Sink input(int port, Context context, Sink out) {
        Sink inner = super.input(port, context, out);
        return rows -> context.worker().quietly(() -> inner.accept(rows));
      }
    };
  }
}

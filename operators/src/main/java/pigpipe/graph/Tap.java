package pigpipe.graph;

import java.util.List;
import pigpipe.engine.Context;
import pigpipe.engine.Sink;
import pigpipe.type.Schema;

/** The end of a flow that only shows its rows to a sink, which threads share. */
public record Tap(Sink sink) implements Operator, Task {
  @Override
  public Schema schema(List<Schema> inputs) {
    return inputs.get(0);
  }

  @Override
  public Task start(Setup setup) {
    return this;
  }

  @Override
  public boolean streams(int port) {
    return false;
  }

  @Override
  public Sink input(int port, Context context, Sink out) {
    return sink;
  }
}

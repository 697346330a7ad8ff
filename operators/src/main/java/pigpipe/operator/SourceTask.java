package pigpipe.operator;

import pigpipe.engine.Context;
import pigpipe.engine.Sink;
import pigpipe.graph.Task;

/** The task of an operator that has no inputs. */
public abstract class SourceTask implements Task {
  @Override
  public final Sink input(int port, Context context, Sink out) {
    throw new IllegalStateException("a source has no ports");
  }

  @Override
  public final boolean hasRest() {
    return true;
  }
}

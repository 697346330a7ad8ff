package pigpipe.engine;

import pigpipe.data.Batch;

/** Receives batches on one thread. A batch is valid only during the call, unless detached. */
@FunctionalInterface
public interface Sink {
  void accept(Batch rows);
}

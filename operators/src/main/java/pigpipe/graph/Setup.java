package pigpipe.graph;

import java.util.List;
import java.util.Map;
import pigpipe.data.Tuple;
import pigpipe.engine.Context;
import pigpipe.engine.Run;
import pigpipe.engine.Worker;
import pigpipe.format.Streams;
import pigpipe.type.Schema;

/**
 * What an operator is given for one run.
 *
 * @param sizes for each input, a rough number of bytes
 * @param scalars filled in before the first row arrives
 */
public record Setup(
    Run run, Streams streams, List<Schema> inputs, List<Long> sizes, Map<String, Tuple> scalars) {
  public Context context(Worker worker) {
    return new Context(worker, scalars);
  }
}

package pigpipe.operator;

import java.util.List;
import pigpipe.graph.Operator;
import pigpipe.graph.Setup;
import pigpipe.graph.Task;
import pigpipe.type.Schema;

/** The rows of all the inputs, which already fit the schema. */
public record Union(Schema schema) implements Operator {
  @Override
  public Schema schema(List<Schema> inputs) {
    return schema;
  }

  @Override
  public Task start(Setup setup) {
    return (port, context, out) -> out;
  }
}

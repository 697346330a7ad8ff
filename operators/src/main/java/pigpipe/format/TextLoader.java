package pigpipe.format;

import java.util.List;
import pigpipe.engine.Run;
import pigpipe.engine.Source;
import pigpipe.syntax.FunctionSpec;
import pigpipe.type.Schema;

/** Each line as one field. */
record TextLoader(FunctionSpec spec) implements Loader {
  @Override
  public Source read(List<Input> inputs, Schema schema, Run run) {
    return new TextSource(
        inputs, Syntax.LINES, (lines, chunk) -> Delimited.typed(lines, schema, chunk.context()));
  }
}

package pigpipe.format;

import java.util.List;
import pigpipe.codec.Lossless;
import pigpipe.engine.Run;
import pigpipe.engine.Settings;
import pigpipe.engine.Source;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.Lines;
import pigpipe.type.Schema;

/**
 * Text that only pigpipe reads: rows in the lossless form, or with {@code raw} the lines of a
 * shuffle, which pass as they are.
 */
public record StageFormat(boolean raw) implements Loader, Storer {
  @Override
  public FunctionSpec spec() {
    return new FunctionSpec(raw ? "raw" : "lossless", List.of());
  }

  @Override
  public Source read(List<Input> inputs, Schema schema, Run run) {
    return new TextSource(
        inputs, Syntax.STAGE, (fields, chunk) -> raw ? fields : Lossless.decode(fields, schema));
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    return (rows, context, out) ->
        Lines.write(raw ? rows : Lossless.encode(rows, schema), '\t', '\n', out);
  }
}

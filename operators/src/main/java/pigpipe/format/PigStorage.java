package pigpipe.format;

import java.util.List;
import pigpipe.engine.Run;
import pigpipe.engine.Settings;
import pigpipe.engine.Source;
import pigpipe.error.Failure;
import pigpipe.syntax.FunctionSpec;
import pigpipe.type.Names;
import pigpipe.type.Schema;

/** Pig's default format. */
public record PigStorage(FunctionSpec spec, byte delimiter) implements Loader, Storer {
  public static PigStorage of(FunctionSpec spec) {
    String text = spec.arguments().isEmpty() ? "\t" : spec.arguments().get(0);
    if (text.length() != 1 || text.charAt(0) > 0xFF) {
      throw Failure.usage(
          "PigStorage takes one character as its delimiter, not " + Names.literal(text));
    }
    return new PigStorage(spec, (byte) text.charAt(0));
  }

  @Override
  public Source read(List<Input> inputs, Schema schema, Run run) {
    return new TextSource(
        inputs,
        delimiter,
        true,
        (fields, chunk) -> Delimited.typed(fields.withEmptyAsNull(), schema, chunk.context()));
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    return (rows, context, out) -> Delimited.write(rows, schema, delimiter, context, out);
  }
}

package pigpipe.format;

import pigpipe.engine.Settings;
import pigpipe.io.Compression;
import pigpipe.syntax.FunctionSpec;
import pigpipe.type.Schema;

/** A format whose parts are packed, whatever its folder is called. */
public record Compressed(Storer storer, Compression codec) implements Storer {
  @Override
  public FunctionSpec spec() {
    return storer.spec();
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    return storer.encoder(schema, settings);
  }

  @Override
  public Schema storedSchema(Schema rows) {
    return storer.storedSchema(rows);
  }

  @Override
  public Compression compression(String folder) {
    return codec;
  }
}

package pigpipe.format.json;

import java.util.Map;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.engine.Context;
import pigpipe.engine.Settings;
import pigpipe.format.LoadedSchemas;
import pigpipe.format.Storer;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.Lines;
import pigpipe.type.Schema;

/** JsonStorage: one object to a line, and a schema file beside them. */
public record JsonStorage(FunctionSpec spec) implements Storer {
  @Override
  public Schema storedSchema(Schema rows) {
    return rows;
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    Schema named = settings.byHand() ? schema : LoadedSchemas.named(schema);
    return new Encoder() {
      @Override
      public void encode(Batch rows, Context context, ByteBuilder out) {
        Lines.write(Batch.of(JsonPrinter.print(rows, named)), Lines.NONE, '\n', out);
      }

      @Override
      public Map<String, String> sideFiles() {
        return SchemaFile.sideFiles(schema, "\t");
      }
    };
  }
}

package pigpipe.toolkit.tables;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.catalog.Table;
import pigpipe.engine.Settings;
import pigpipe.format.Storer;
import pigpipe.format.hive.HiveTable;
import pigpipe.syntax.FunctionSpec;
import pigpipe.type.Schema;

/**
 * Marks a store until {@link TableSteps} has put its commit after its flow.
 *
 * @param table null for a plain folder
 */
record TableStorer(Catalog catalog, @Nullable Table table, HiveTable format, List<String> commit)
    implements Storer {
  @Override
  public FunctionSpec spec() {
    return format.spec();
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    return format.encoder(schema, settings);
  }
}

package pigpipe.toolkit.tables;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.catalog.Table;
import pigpipe.engine.Run;
import pigpipe.engine.Source;
import pigpipe.format.Input;
import pigpipe.format.Loader;
import pigpipe.format.hive.HiveTable;
import pigpipe.syntax.FunctionSpec;
import pigpipe.type.Schema;

/**
 * Marks a load until {@link TableSteps} has chosen its files.
 *
 * @param table null for the run's file of one row
 */
record TableLoader(Catalog catalog, @Nullable Table table, HiveTable format) implements Loader {
  @Override
  public FunctionSpec spec() {
    return format.spec();
  }

  @Override
  public Source read(List<Input> inputs, Schema schema, Run run) {
    return format.read(inputs, schema, run);
  }

  @Override
  public boolean needsFileBoundaries() {
    return format.needsFileBoundaries();
  }

  @Override
  public boolean isSplittable() {
    return format.isSplittable();
  }

  // Written out because the generated methods are slow to start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TableLoader loader && format.equals(loader.format);
  }

  @Override
  public int hashCode() {
    return format.hashCode();
  }
}

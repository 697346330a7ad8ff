package pigpipe.format.hive;

import java.util.ArrayList;
import java.util.function.IntFunction;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.type.Schema;

/** Reads lines one at a time. */
final class BoxedRows {
  private BoxedRows() {}

  /** The rows keep the places of their lines. */
  static Batch read(Batch lines, Schema schema, IntFunction<Tuple> reader) {
    var rows = new ArrayList<Tuple>(lines.size());
    for (int row = 0; row < lines.size(); row++) {
      rows.add(reader.apply(row));
    }
    return lines.withColumns(Batch.ofRows(schema, rows).columns());
  }
}

package pigpipe.format.piggybank;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.engine.Context;
import pigpipe.engine.Settings;
import pigpipe.error.Failure;
import pigpipe.format.Arguments;
import pigpipe.format.Delimited;
import pigpipe.format.Storer;
import pigpipe.io.Compression;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.ColumnPrinter;
import pigpipe.type.Schema;

/** MultiStorage: a folder for each value of one or more fields. */
public final class MultiStorage implements Storer {
  private final FunctionSpec spec;
  private final List<Integer> keys = new ArrayList<>();
  private final Compression compression;
  private final byte delimiter;
  private final boolean dropsKeys;

  /** Pig ignores the first argument too: the rows go where STORE says. */
  public MultiStorage(FunctionSpec spec) {
    var arguments = new Arguments(spec, 2, 5, "'out', '0', 'none', '\\t', 'false'");
    this.spec = spec;
    for (String key : arguments.text(1, "").split(",", -1)) {
      if (!key.trim().matches("\\d{1,9}")) {
        throw arguments.refuse(
            1, "Give the positions of the fields that name the folders, from 0.");
      }
      keys.add(Integer.valueOf(key.trim()));
    }
    compression = Compression.of("." + arguments.text(2, "none"));
    delimiter = arguments.delimiter(3, "\t");
    dropsKeys = Boolean.parseBoolean(arguments.text(4, "false"));
  }

  @Override
  public FunctionSpec spec() {
    return spec;
  }

  @Override
  public Compression compression(String folder) {
    return compression;
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    if (schema.isKnown()) {
      checkWidth(schema.size());
    }
    return new Encoder() {
      @Override
      public void encode(Batch rows, Context context, ByteBuilder out) {
        Delimited.write(dropsKeys ? withoutKeys(rows) : rows, schema, delimiter, context, out);
      }

      @Override
      public Map<String, int[]> subfolders(Batch rows) {
        return rowsByFolder(rows);
      }
    };
  }

  private Map<String, int[]> rowsByFolder(Batch rows) {
    var names = new ArrayList<BytesVector>();
    keys.forEach(key -> names.add(ColumnPrinter.print(rows.column(key))));
    var builders = new HashMap<String, IntStream.Builder>();
    for (int row = 0; row < rows.size(); row++) {
      checkWidth(rows.width(row));
      var folder = new StringJoiner("/");
      for (BytesVector name : names) {
        folder.add(
            (name.isNull(row) ? "null" : name.string(row).replace('/', '-'))
                + compression.suffix());
      }
      builders.computeIfAbsent(folder.toString(), unused -> IntStream.builder()).add(row);
    }
    var folders = new TreeMap<String, int[]>();
    builders.forEach((folder, some) -> folders.put(folder, some.build().toArray()));
    return folders;
  }

  private void checkWidth(int width) {
    for (int key : keys) {
      if (key >= width) {
        throw Failure.run(
            "MultiStorage names its folders by $"
                + key
                + ", but a row has only "
                + width
                + " fields");
      }
    }
  }

  private Batch withoutKeys(Batch rows) {
    var parts = new ArrayList<Batch>();
    int from = 0;
    for (int key : new TreeSet<>(keys)) {
      parts.add(rows.slice(from, key));
      from = key + 1;
    }
    parts.add(rows.slice(from, Integer.MAX_VALUE));
    return Batch.beside(parts);
  }
}

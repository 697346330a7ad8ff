package pigpipe.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pigpipe.codec.Lossless;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.engine.Run;
import pigpipe.engine.Settings;
import pigpipe.engine.Source;
import pigpipe.error.Failure;
import pigpipe.syntax.FunctionSpec;
import pigpipe.text.Fields;
import pigpipe.text.Lines;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * Rows with the type of every value. A line is the version of the format, then the row in the
 * lossless form, so any piece of a file can be read and checked by itself.
 */
record BinStorage(FunctionSpec spec) implements Loader, Storer {
  private static final String MARK = "pigpipe-";
  private static final String VERSION = MARK + "1";

  @Override
  public Schema storedSchema(Schema rows) {
    var types = new ArrayList<Type>();
    rows.fields().forEach(field -> types.add(field.type()));
    return rows.isKnown() ? Schema.ofTypes(types) : rows;
  }

  /** As in Pig, the first row gives the types. */
  @Override
  public Schema foundSchema(String location) {
    for (Path file : LoadedSchemas.existingFiles(location)) {
      Fields lines = Head.of(Input.of(file), Syntax.STAGE).rows();
      if (lines.size() > 0) {
        return typesOf(decode(lines.keep(new int[] {0}), file.toString()).row(0));
      }
    }
    return Schema.UNKNOWN;
  }

  @Override
  public Schema schema(Schema found, Schema declared) {
    return declared.isKnown() && found.size() != declared.size()
        ? declared
        : LoadedSchemas.merge(found, declared);
  }

  @Override
  public Source read(List<Input> inputs, Schema schema, Run run) {
    return new TextSource(
        inputs,
        Syntax.STAGE,
        (fields, chunk) ->
            LoadedSchemas.cast(
                decode(fields, chunk.input().name()), Schema.UNKNOWN, schema, chunk.context()));
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    return (rows, context, out) ->
        Lines.write(
            Batch.beside(List.of(version(rows.size()), Lossless.encode(rows, Schema.UNKNOWN))),
            '\t',
            '\n',
            out);
  }

  private static Batch version(int size) {
    return Batch.of(BytesVector.repeat(Type.BYTEARRAY, VERSION.getBytes(UTF_8), size));
  }

  private static Batch decode(Batch fields, String file) {
    var expected = (BytesVector) version(1).column(0);
    var marks = (BytesVector) fields.column(0);
    for (int row = 0; row < fields.size(); row++) {
      if (!marks.equal(row, expected, 0)) {
        throw marks.string(row).startsWith(MARK)
            ? Failure.run(file + " was stored by another version of pigpipe")
                .hint("Store it again with this one.")
            : Failure.run(file + " was not stored by pigpipe's BinStorage")
                .hint(
                    "If Apache Pig stored it, have Pig store it again with PigStorage('\\t', '-schema').");
      }
    }
    return Lossless.decode(fields.slice(1, Integer.MAX_VALUE), Schema.UNKNOWN);
  }

  private static Schema typesOf(Tuple row) {
    var types = new ArrayList<Type>();
    for (int i = 0; i < row.size(); i++) {
      Object value = row.get(i);
      if (value instanceof Tuple tuple) {
        types.add(Type.tuple(typesOf(tuple)));
      } else if (value instanceof Bag bag && bag.size() > 0) {
        types.add(Type.bag(typesOf(bag.iterator().next())));
      } else {
        types.add(value == null ? Type.BYTEARRAY : Type.of(Values.kindOf(value)));
      }
    }
    return Schema.ofTypes(types);
  }
}

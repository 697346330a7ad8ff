package pigpipe.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.BytesVector;
import pigpipe.engine.Context;
import pigpipe.engine.Run;
import pigpipe.engine.Settings;
import pigpipe.engine.Source;
import pigpipe.format.json.SchemaFile;
import pigpipe.syntax.FunctionSpec;
import pigpipe.type.Field;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Pig's default format. */
public record PigStorage(FunctionSpec spec, byte delimiter, Set<Option> options)
    implements Loader, Storer {
  /** The words of the second argument. Pig's -overwrite is taken, but nothing is overwritten. */
  public enum Option {
    SCHEMA,
    NOSCHEMA,
    TAGFILE,
    TAGPATH,
    OVERWRITE
  }

  public static PigStorage of(FunctionSpec spec) {
    var arguments = new Arguments(spec, 0, 2, "',', '-schema'");
    var options = EnumSet.noneOf(Option.class);
    for (String word : arguments.text(1, "").split(" ", -1)) {
      switch (word.startsWith("--") ? word.substring(1) : word) {
        case "-schema" -> options.add(Option.SCHEMA);
        case "-noschema" -> options.add(Option.NOSCHEMA);
        case "-tagFile", "-tagsource" -> options.add(Option.TAGFILE);
        case "-tagPath" -> options.add(Option.TAGPATH);
        case "-overwrite" -> options.add(Option.OVERWRITE);
        default -> {
          // Pig passes over any word that is no option.
          if (word.startsWith("-")) {
            throw arguments.refuse(1, "The options are -schema, -noschema, -tagFile and -tagPath.");
          }
        }
      }
    }
    return new PigStorage(spec, arguments.delimiter(0, "\t"), options);
  }

  @Override
  public Schema foundSchema(String location) {
    return options.contains(Option.NOSCHEMA) ? Schema.UNKNOWN : LoadedSchemas.beside(location);
  }

  @Override
  public Schema schema(Schema found, Schema declared) {
    if (!found.isKnown() || options.contains(Option.NOSCHEMA)) {
      return declared;
    }
    var tag =
        new Field(
            options.contains(Option.TAGFILE) ? "INPUT_FILE_NAME" : "INPUT_FILE_PATH",
            Type.CHARARRAY);
    return LoadedSchemas.merge(
        isTagged() ? Schema.concat(List.of(Schema.of(tag), found)) : found, declared);
  }

  @Override
  public boolean needsFileBoundaries() {
    return isTagged();
  }

  @Override
  public Source read(List<Input> inputs, Schema schema, Run run) {
    return new TextSource(
        inputs,
        new Syntax(delimiter, true, null),
        (fields, chunk) -> {
          if (delimiter != '\t' && schema.isKnown()) {
            CutQuotes.note(fields, schema.size() - (isTagged() ? 1 : 0), chunk);
          }
          Batch rows = fields.withEmptyAsNull();
          return Delimited.typed(
              isTagged() ? tagged(rows, chunk.input()) : rows, schema, chunk.context());
        });
  }

  @Override
  public Schema storedSchema(Schema rows) {
    return options.contains(Option.SCHEMA) ? rows : Schema.UNKNOWN;
  }

  @Override
  public Encoder encoder(Schema schema, Settings settings) {
    return new Encoder() {
      @Override
      public void encode(Batch rows, Context context, ByteBuilder out) {
        Delimited.write(rows, schema, delimiter, context, out);
      }

      @Override
      public Map<String, String> sideFiles() {
        return SchemaFile.sideFiles(storedSchema(schema), Character.toString(delimiter & 0xFF));
      }
    };
  }

  private boolean isTagged() {
    return options.contains(Option.TAGFILE) || options.contains(Option.TAGPATH);
  }

  private Batch tagged(Batch rows, Input input) {
    String tag = input.location();
    if (options.contains(Option.TAGFILE)) {
      tag = tag.substring(tag.lastIndexOf('/') + 1);
    } else if (!tag.contains("://")) {
      tag = "file:" + Path.of(tag).toAbsolutePath().normalize();
    }
    BytesVector tags = BytesVector.repeat(Type.BYTEARRAY, tag.getBytes(UTF_8), rows.size());
    return Batch.beside(List.of(rows.withColumns(List.of(tags)), rows));
  }
}

package pigpipe.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import pigpipe.data.Batch;
import pigpipe.engine.Context;
import pigpipe.error.Failure;
import pigpipe.expr.Casts;
import pigpipe.format.json.SchemaFile;
import pigpipe.io.InputFiles;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Reconciles the schema that a format finds with the one that AS declares. */
public final class LoadedSchemas {
  private LoadedSchemas() {}

  /** AS gives the names, and those types that it spells out. */
  public static Schema merge(Schema found, Schema declared) {
    if (!found.isKnown() || !declared.isKnown()) {
      return declared.isKnown() ? declared : found;
    }
    if (found.size() != declared.size()) {
      throw Failure.usage(
              "AS names " + declared.size() + " columns, but the data has " + found.size())
          .hint("Its schema is (" + found + ").");
    }
    var fields = new ArrayList<Field>();
    for (int i = 0; i < found.size(); i++) {
      fields.add(declared.field(i).withType(merge(found.type(i), declared.type(i))));
    }
    return Schema.of(fields);
  }

  /** Whether a stored schema could add to what AS declares. */
  public static boolean leavesTypesOpen(Schema declared) {
    boolean isOpen = !declared.isKnown();
    for (Field field : declared.fields()) {
      Type type = field.type();
      isOpen |=
          switch (type.kind()) {
            case TUPLE, BAG -> leavesTypesOpen(type.members());
            case MAP -> type.mapValue().is(Kind.BYTEARRAY);
            default -> type.is(Kind.BYTEARRAY);
          };
    }
    return isOpen;
  }

  /** Whether this machine has the input, and so its schema file if there is one. */
  public static boolean isHere(String location) {
    return !existingFiles(location).isEmpty();
  }

  /** Casts rows that already have types. */
  public static Batch cast(Batch rows, Schema found, Schema wanted, Context context) {
    if (!wanted.isKnown() || found.holdsSameAs(wanted)) {
      return rows;
    }
    return Casts.cast(rows, wanted, context);
  }

  /** The schema file beside the first input that has one; unknown if none has, or is not there. */
  public static Schema beside(String location) {
    var searched = new HashSet<Path>();
    for (Path input : existingFiles(location)) {
      Path file = input.resolveSibling(SchemaFile.NAME);
      if (searched.add(file) && Files.isRegularFile(file)) {
        try {
          return SchemaFile.parse(Files.readAllBytes(file), file.toString());
        } catch (IOException e) {
          throw Failure.io("read " + file, e);
        }
      }
    }
    return Schema.UNKNOWN;
  }

  /** A missing input is reported when its flow starts: an earlier step may yet make it. */
  static List<Path> existingFiles(String location) {
    try {
      return InputFiles.expand(location);
    } catch (Failure notThere) {
      return List.of();
    }
  }

  /** Gives columns without a name the ones that Pig stores them under: val_0, map_0 and so on. */
  public static Schema named(Schema schema) {
    var counts = new HashMap<String, Integer>();
    var fields = new ArrayList<Field>();
    for (Field field : schema.fields()) {
      Type type = field.type();
      String name = field.name();
      if (name == null) {
        String stem = type.kind().isContainer() ? type.kind().toString() : "val";
        name = stem + "_" + (counts.merge(stem, 1, Integer::sum) - 1);
      }
      fields.add(
          new Field(
              name,
              switch (type.kind()) {
                case TUPLE -> Type.tuple(named(type.members()));
                case BAG -> Type.bag(type.tupleName(), named(type.members()));
                default -> type;
              }));
    }
    return schema.isKnown() ? Schema.of(fields) : schema;
  }

  private static Type merge(Type found, Type declared) {
    boolean isVague = declared.equals(Type.of(found.kind())) || declared.is(Kind.BYTEARRAY);
    if (isVague || declared.kind() != found.kind()) {
      return isVague ? found : declared;
    }
    return switch (declared.kind()) {
      case TUPLE -> Type.tuple(merge(found.members(), declared.members()));
      case BAG -> Type.bag(declared.tupleName(), merge(found.members(), declared.members()));
      default -> declared;
    };
  }
}

package pigpipe.syntax;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pigpipe.syntax.ExpressionParser.BagTypeContext;
import pigpipe.syntax.ExpressionParser.FieldContext;
import pigpipe.syntax.ExpressionParser.FieldsContext;
import pigpipe.syntax.ExpressionParser.MapTypeContext;
import pigpipe.syntax.ExpressionParser.NamedTypeContext;
import pigpipe.syntax.ExpressionParser.TupleTypeContext;
import pigpipe.syntax.ExpressionParser.TypeContext;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Reads schemas and types from a parse tree. A field with no type is a bytearray. */
final class SchemaReader {
  static final String TYPES_HINT =
      "The types are boolean, int, long, float, double, biginteger, bigdecimal, datetime,"
          + " chararray (text), bytearray, tuple(...), bag{...} and map[...].";

  private final Span span;

  SchemaReader(Span span) {
    this.span = span;
  }

  /** A list of fields, which may stand in parentheses. No fields make an unknown schema. */
  Schema declaration(List<FieldContext> fields) {
    if (fields.size() == 1) {
      FieldContext only = fields.get(0);
      if (only.getChildCount() == 1 && only.type() != null && only.type().tupleType() != null) {
        return members(only.type().tupleType());
      }
    }
    return schema(fields);
  }

  static List<FieldContext> list(@Nullable FieldsContext fields) {
    return fields == null ? List.of() : fields.field();
  }

  Type type(TypeContext type) {
    return type.namedType() != null
        ? type(type.namedType())
        : container(type.tupleType(), type.bagType(), type.mapType());
  }

  Type type(NamedTypeContext type) {
    return type.SCALAR_TYPE() != null
        ? Type.of(Kind.valueOf(type.getText().toUpperCase(Locale.ROOT)))
        : container(type.tupleType(), type.bagType(), type.mapType());
  }

  private Type container(
      @Nullable TupleTypeContext tuple, @Nullable BagTypeContext bag, MapTypeContext map) {
    if (tuple != null) {
      return Type.tuple(members(tuple));
    } else if (bag != null) {
      return bag.field() == null ? Type.of(Kind.BAG) : bagOf(bag.field());
    }
    return map.field() == null ? Type.of(Kind.MAP) : Type.map(valueType(map.field()));
  }

  private Type bagOf(FieldContext declared) {
    Field tuple = field(declared);
    if (!tuple.type().is(Kind.TUPLE)) {
      throw place(declared)
          .error("a bag holds tuples")
          .hint("Put its fields in parentheses: {(" + tuple + ")}");
    }
    return Type.bag(tuple.name(), tuple.type().members());
  }

  private Type valueType(FieldContext declared) {
    if (declared.type() == null) {
      throw place(declared).error("'" + declared.getText() + "' is not a type").hint(TYPES_HINT);
    }
    return type(declared.type());
  }

  private Schema members(TupleTypeContext tuple) {
    return schema(list(tuple.fields()));
  }

  private Schema schema(List<FieldContext> declared) {
    var fields = new ArrayList<Field>();
    var names = new HashSet<String>();
    for (FieldContext each : declared) {
      Field field = field(each);
      if (field.name() != null && !names.add(field.name())) {
        throw place(each).error("two fields are named " + field.name()).hint("Rename one of them.");
      }
      fields.add(field);
    }
    return fields.isEmpty() ? Schema.UNKNOWN : Schema.of(fields);
  }

  private Field field(FieldContext field) {
    String name = field.name() == null ? null : Quoting.name(field.name().getText());
    return new Field(name, field.type() == null ? Type.BYTEARRAY : type(field.type()));
  }

  private Place place(FieldContext field) {
    return new Place(span, field.getStart());
  }
}

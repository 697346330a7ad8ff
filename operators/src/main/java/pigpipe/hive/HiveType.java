package pigpipe.hive;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.type.Field;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * A type of HiveQL.
 *
 * @param precision the digits of a decimal, or the length of a char or varchar
 * @param names those of a struct's fields
 * @param members an array's element, a map's key and value, or a struct's fields
 */
public record HiveType(
    Base base, int precision, int scale, List<String> names, List<HiveType> members) {
  public static final int MAX_PRECISION = 38;
  public static final HiveType VOID = of(Base.VOID);
  public static final HiveType BOOLEAN = of(Base.BOOLEAN);
  public static final HiveType INT = of(Base.INT);
  public static final HiveType BIGINT = of(Base.BIGINT);
  public static final HiveType DOUBLE = of(Base.DOUBLE);
  public static final HiveType STRING = of(Base.STRING);
  public static final HiveType DATE = of(Base.DATE);
  public static final HiveType TIMESTAMP = of(Base.TIMESTAMP);

  public static HiveType of(Base base) {
    return sized(base, 0, 0);
  }

  public static HiveType sized(Base base, int precision, int scale) {
    return new HiveType(base, precision, scale, List.of(), List.of());
  }

  /** A decimal, with no more digits than Hive has. */
  public static HiveType decimal(int precision, int scale) {
    return sized(Base.DECIMAL, Math.min(precision, MAX_PRECISION), Math.min(scale, MAX_PRECISION));
  }

  public static HiveType array(HiveType element) {
    return new HiveType(Base.ARRAY, 0, 0, List.of(), List.of(element));
  }

  public static HiveType map(HiveType key, HiveType value) {
    return new HiveType(Base.MAP, 0, 0, List.of(), List.of(key, value));
  }

  public static HiveType struct(List<String> names, List<HiveType> fields) {
    return new HiveType(Base.STRUCT, 0, 0, List.copyOf(names), List.copyOf(fields));
  }

  /** Reads what {@link #toString} writes. */
  public static HiveType parse(String text) {
    return new TypeReader(text).whole();
  }

  public boolean is(Base other) {
    return base == other;
  }

  public HiveType member(int index) {
    return members.get(index);
  }

  public HiveType withMembers(List<HiveType> others) {
    return new HiveType(base, 0, 0, names, List.copyOf(others));
  }

  /** The engine's type for these values. */
  public Type engine() {
    if (!base.isContainer()) {
      return Type.of(base.kind());
    }
    var types = new ArrayList<Type>();
    for (HiveType member : members) {
      types.add(member.engine());
    }
    return is(Base.STRUCT) ? Type.tuple(Schema.ofTypes(types)) : Type.bag(Schema.ofTypes(types));
  }

  /** A struct's fields as the columns of a row. */
  public Schema row() {
    var fields = new ArrayList<Field>();
    for (int i = 0; i < members.size(); i++) {
      fields.add(new Field(names.get(i), member(i).engine()));
    }
    return Schema.of(fields);
  }

  /** The type as DESCRIBE shows it. */
  @Override
  public String toString() {
    if (!base.isContainer()) {
      String size =
          is(Base.DECIMAL)
              ? "(" + precision + "," + scale + ")"
              : precision > 0 ? "(" + precision + ")" : "";
      return base + size;
    }
    var text = new StringJoiner(",", base + "<", ">");
    for (int i = 0; i < members.size(); i++) {
      text.add((is(Base.STRUCT) ? TypeReader.quote(names.get(i)) + ":" : "") + member(i));
    }
    return text.toString();
  }

  // Written out because the generated methods are slow to start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof HiveType type
        && base == type.base
        && precision == type.precision
        && scale == type.scale
        && names.equals(type.names)
        && members.equals(type.members);
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }
}

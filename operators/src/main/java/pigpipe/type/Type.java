package pigpipe.type;

import org.jspecify.annotations.Nullable;

/** A kind, with the types of its members when it is a container. */
public final class Type {
  public static final Type NULL = new Type(Kind.NULL);
  public static final Type BOOLEAN = new Type(Kind.BOOLEAN);
  public static final Type INT = new Type(Kind.INT);
  public static final Type LONG = new Type(Kind.LONG);
  public static final Type FLOAT = new Type(Kind.FLOAT);
  public static final Type DOUBLE = new Type(Kind.DOUBLE);
  public static final Type BIGINTEGER = new Type(Kind.BIGINTEGER);
  public static final Type BIGDECIMAL = new Type(Kind.BIGDECIMAL);
  public static final Type DATETIME = new Type(Kind.DATETIME);
  public static final Type BYTEARRAY = new Type(Kind.BYTEARRAY);
  public static final Type CHARARRAY = new Type(Kind.CHARARRAY);

  /** That of the constant <code>{}</code>. Only DESCRIBE tells it from a bag of unknown tuples. */
  public static final Type EMPTY_BAG = new Type(Kind.BAG);

  private final Kind kind;
  private final @Nullable Schema members;
  private final @Nullable Type mapValue;
  private final @Nullable String tupleName;

  private Type(Kind kind) {
    this(kind, null, null, null);
  }

  private Type(
      Kind kind, @Nullable Schema members, @Nullable Type mapValue, @Nullable String tupleName) {
    this.kind = kind;
    this.members = members;
    this.mapValue = mapValue;
    this.tupleName = tupleName;
  }

  /** The type of this kind; a container's members are unknown. */
  public static Type of(Kind kind) {
    return switch (kind) {
      case NULL -> NULL;
      case BOOLEAN -> BOOLEAN;
      case INT -> INT;
      case LONG -> LONG;
      case FLOAT -> FLOAT;
      case DOUBLE -> DOUBLE;
      case BIGINTEGER -> BIGINTEGER;
      case BIGDECIMAL -> BIGDECIMAL;
      case DATETIME -> DATETIME;
      case BYTEARRAY -> BYTEARRAY;
      case CHARARRAY -> CHARARRAY;
      case MAP, TUPLE, BAG -> new Type(kind);
    };
  }

  public static Type tuple(Schema members) {
    return new Type(Kind.TUPLE, members, null, null);
  }

  public static Type bag(Schema members) {
    return bag(null, members);
  }

  /** A bag whose tuple has a name, as in <code>{t: (x: int)}</code>. Only DESCRIBE shows it. */
  public static Type bag(@Nullable String tupleName, Schema members) {
    return new Type(Kind.BAG, members, null, tupleName);
  }

  public static Type map(Type value) {
    return new Type(Kind.MAP, null, value, null);
  }

  public Kind kind() {
    return kind;
  }

  public boolean is(Kind other) {
    return kind == other;
  }

  /** The fields of a tuple or of a bag's tuples. */
  public Schema members() {
    return members == null ? Schema.UNKNOWN : members;
  }

  public Type mapValue() {
    return mapValue == null ? BYTEARRAY : mapValue;
  }

  public @Nullable String tupleName() {
    return tupleName;
  }

  /** Whether the two types hold the same values, whatever their members are called. */
  public boolean holdsSameAs(Type other) {
    if (kind != other.kind) {
      return false;
    }
    return kind == Kind.MAP
        ? mapValue().holdsSameAs(other.mapValue())
        : !kind.isContainer() || members().holdsSameAs(other.members());
  }

  /** The type as DESCRIBE shows it. */
  @SuppressWarnings("ReferenceEquality") // EMPTY_BAG equals other types.
  public String describe() {
    if (this == EMPTY_BAG) {
      return "{}";
    }
    return switch (kind) {
      case TUPLE -> "(" + members().describe() + ")";
      case BAG ->
          "{" + (tupleName == null ? "" : tupleName + ": ") + "(" + members().describe() + ")}";
      case MAP -> "map[" + (mapValue == null ? "" : mapValue.describe()) + "]";
      case NULL -> "NULL";
      default -> kind.toString();
    };
  }

  /** The type as it is written in a cast or a schema. */
  @Override
  public String toString() {
    return switch (kind) {
      case TUPLE -> "tuple(" + members() + ")";
      case BAG -> members().isKnown() ? "bag{tuple(" + members() + ")}" : "bag{}";
      case MAP -> "map[" + (mapValue().is(Kind.BYTEARRAY) ? "" : mapValue().toString()) + "]";
      case NULL -> Kind.BYTEARRAY.toString();
      default -> kind.toString();
    };
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Type type
        && kind == type.kind
        && members().equals(type.members())
        && (kind != Kind.MAP || mapValue().equals(type.mapValue()));
  }

  @Override
  public int hashCode() {
    return kind.name().hashCode() * 31 + members().hashCode();
  }
}

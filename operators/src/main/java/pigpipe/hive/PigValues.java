package pigpipe.hive;

import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Bytes;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Hive's values as Pig scripts see them through HCatalog, and back. */
public final class PigValues {
  private PigValues() {}

  public static Type typeOf(HiveType type) {
    return switch (type.base()) {
      case DATE, TIMESTAMP -> Type.DATETIME;
      case MAP -> Type.map(typeOf(type.member(1)));
      case ARRAY ->
          Type.bag(
              "innertuple",
              type.member(0).is(Base.STRUCT)
                  ? typeOf(type.member(0)).members()
                  : Schema.of(new Field("innerfield", typeOf(type.member(0)))));
      case STRUCT ->
          Type.tuple(
              Schema.of(
                  IntStream.range(0, type.names().size())
                      .mapToObj(i -> new Field(type.names().get(i), typeOf(type.member(i))))
                      .toList()));
      default -> type.engine();
    };
  }

  /** Whether every value of the engine's type is a value of Hive's. */
  public static boolean isAlike(HiveType type) {
    return List.of(
            Base.BOOLEAN, Base.INT, Base.BIGINT, Base.FLOAT, Base.DOUBLE, Base.STRING, Base.BINARY)
        .contains(type.base());
  }

  public static @Nullable Object toPig(@Nullable Object value, HiveType type) {
    if (value instanceof Tuple struct) {
      return each(struct, type, PigValues::toPig);
    }
    if (!(value instanceof Bag bag)) {
      return value != null && type.base().isTime()
          ? Times.of((String) value).atZone(ZoneId.systemDefault())
          : value;
    }
    var entries = new HashMap<String, @Nullable Object>();
    var tuples = new ArrayList<Tuple>();
    for (Tuple member : bag) {
      Object last = toPig(member.get(member.size() - 1), type.member(member.size() - 1));
      if (type.is(Base.MAP)) {
        entries.put(ValuePrinter.print(member.get(0)), last);
      } else {
        tuples.add(last instanceof Tuple struct ? struct : new Tuple(last));
      }
    }
    return type.is(Base.MAP) ? entries : Bag.of(tuples);
  }

  /** Null if the value does not fit. */
  public static @Nullable Object fromPig(@Nullable Object value, HiveType type) {
    if (value == null || (value instanceof Bytes && type.is(Base.BINARY))) {
      return value;
    }
    if (!type.base().isContainer()) {
      String text =
          value instanceof ZonedDateTime moment
              ? Times.print(moment.toLocalDateTime())
              : ValuePrinter.print(value);
      return text == null ? null : Conversions.fromText(text, type);
    }
    if (type.is(Base.STRUCT)) {
      return value instanceof Tuple tuple ? each(tuple, type, PigValues::fromPig) : null;
    }
    if (!Values.kindOf(value).equals(type.is(Base.MAP) ? Kind.MAP : Kind.BAG)) {
      return null;
    }
    var tuples = new ArrayList<Tuple>();
    for (Tuple member : value instanceof Bag bag ? bag : Values.entriesOf(value)) {
      boolean isStruct = type.is(Base.ARRAY) && type.member(0).is(Base.STRUCT);
      tuples.add(each(isStruct ? new Tuple(member) : member, type, PigValues::fromPig));
    }
    return Bag.of(tuples);
  }

  private static Tuple each(
      Tuple tuple,
      HiveType type,
      BiFunction<@Nullable Object, HiveType, @Nullable Object> convert) {
    @Nullable Object[] fields = new Object[type.members().size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = convert.apply(tuple.get(i), type.member(i));
    }
    return new Tuple(fields);
  }
}

package pigpipe.user;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Bytes;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Field;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Converts between values and the plain Java types of a method's parameters and result. */
final class JavaValues {
  private static final Map<Class<?>, Type> SCALARS =
      Map.ofEntries(
          Map.entry(String.class, Type.CHARARRAY),
          Map.entry(CharSequence.class, Type.CHARARRAY),
          Map.entry(byte[].class, Type.BYTEARRAY),
          Map.entry(Object.class, Type.BYTEARRAY),
          Map.entry(boolean.class, Type.BOOLEAN),
          Map.entry(Boolean.class, Type.BOOLEAN),
          Map.entry(int.class, Type.INT),
          Map.entry(Integer.class, Type.INT),
          Map.entry(long.class, Type.LONG),
          Map.entry(Long.class, Type.LONG),
          Map.entry(float.class, Type.FLOAT),
          Map.entry(Float.class, Type.FLOAT),
          Map.entry(double.class, Type.DOUBLE),
          Map.entry(Double.class, Type.DOUBLE),
          Map.entry(BigInteger.class, Type.BIGINTEGER),
          Map.entry(BigDecimal.class, Type.BIGDECIMAL),
          Map.entry(ZonedDateTime.class, Type.DATETIME));

  private JavaValues() {}

  /** Null if there is no such type. Arrays and lists are bags of one column. */
  static @Nullable Type typeOf(java.lang.reflect.Type javaType) {
    if (javaType instanceof Class<?> box && Writables.contentOf(box) != null) {
      return SCALARS.get(Writables.contentOf(box));
    }
    if (javaType instanceof Class<?> plain) {
      return SCALARS.containsKey(plain) || !plain.isArray()
          ? SCALARS.get(plain)
          : bagOf(typeOf(plain.getComponentType()));
    }
    if (!(javaType instanceof ParameterizedType generic)) {
      return null;
    }
    java.lang.reflect.Type[] members = generic.getActualTypeArguments();
    Type member = typeOf(members[members.length - 1]);
    if (generic.getRawType() == Map.class) {
      return members[0] == String.class && member != null ? Type.map(member) : null;
    }
    return generic.getRawType() == List.class ? bagOf(member) : null;
  }

  /** The value must have the type that {@link #typeOf} gives. */
  static @Nullable Object toJava(@Nullable Object value, java.lang.reflect.Type javaType) {
    if (value == null) {
      return null;
    }
    if (javaType instanceof Class<?> box && Writables.contentOf(box) != null) {
      return Writables.box(value, box);
    }
    if (javaType == byte[].class) {
      return value instanceof Bytes bytes
          ? bytes.data()
          : ValuePrinter.print(value).getBytes(UTF_8);
    }
    if (javaType instanceof ParameterizedType generic) {
      java.lang.reflect.Type[] members = generic.getActualTypeArguments();
      if (value instanceof Bag bag) {
        return listOf(bag, members[0]);
      }
      var map = new HashMap<String, @Nullable Object>();
      Values.asMap(value).forEach((key, member) -> map.put(key, toJava(member, members[1])));
      return map;
    }
    if (value instanceof Bag bag && javaType instanceof Class<?> array && array.isArray()) {
      List<@Nullable Object> members = listOf(bag, array.getComponentType());
      Object result = Array.newInstance(array.getComponentType(), members.size());
      for (int i = 0; i < members.size(); i++) {
        Array.set(result, i, members.get(i));
      }
      return result;
    }
    // Only a parameter of type Object is given these, and it cannot know pigpipe's classes.
    return value instanceof Bytes || value instanceof Bag || value instanceof Tuple
        ? ValuePrinter.print(value)
        : value;
  }

  static @Nullable Object fromJava(@Nullable Object value) {
    if (value == null
        || (SCALARS.containsKey(value.getClass())
            && !(value instanceof byte[])
            && value.getClass() != Object.class)) {
      return value;
    }
    if (Writables.contentOf(value.getClass()) != null) {
      return Writables.open(value);
    }
    if (value instanceof byte[] bytes) {
      return new Bytes(bytes.clone());
    }
    if (value instanceof Map<?, ?> entries) {
      var map = new HashMap<String, @Nullable Object>();
      entries.forEach((key, member) -> map.put(String.valueOf(key), fromJava(member)));
      return map;
    }
    var members = new ArrayList<@Nullable Object>();
    if (value instanceof List<?> list) {
      list.forEach(member -> members.add(fromJava(member)));
    } else if (value.getClass().isArray()) {
      for (int i = 0; i < Array.getLength(value); i++) {
        members.add(fromJava(Array.get(value, i)));
      }
    } else {
      return value.toString();
    }
    return Results.bagOf(members);
  }

  private static List<@Nullable Object> listOf(Bag bag, java.lang.reflect.Type member) {
    var members = new ArrayList<@Nullable Object>();
    for (Tuple tuple : bag) {
      members.add(toJava(tuple.get(0), member));
    }
    return members;
  }

  private static @Nullable Type bagOf(@Nullable Type member) {
    return member == null ? null : Type.bag(Schema.of(new Field(null, member)));
  }
}

package pigpipe.user;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.expr.Casts;
import pigpipe.text.BadValues;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Gives what the user's code returned the type that it declared. */
public final class Results {
  private Results() {}

  /** A value that has no such form is reported, and becomes null. */
  public static @Nullable Object fit(@Nullable Object value, Type type, BadValues bad, int row) {
    if (value == null || type.is(Kind.BYTEARRAY)) {
      return value;
    }
    Object fitted =
        type.kind().isContainer() && !Values.kindOf(value).isText()
            ? container(value, type, bad, row)
            : scalar(value, type);
    if (fitted == null && type.is(Kind.TUPLE) && type.members().size() == 1) {
      fitted = tuple(new Tuple(value), type.members(), bad, row);
    }
    if (fitted == null) {
      bad.report(row, ValuePrinter.print(value), type);
    }
    return fitted;
  }

  private static @Nullable Object scalar(Object value, Type type) {
    if (type.is(Values.kindOf(value))) {
      return value;
    }
    Object cast = Casts.cast(value, type);
    boolean overflows =
        (cast instanceof Integer || cast instanceof Long)
            && value instanceof Number number
            && Math.abs(number.doubleValue() - ((Number) cast).doubleValue()) >= 1;
    return overflows ? null : cast;
  }

  private static @Nullable Object container(Object value, Type type, BadValues bad, int row) {
    if (value instanceof Tuple tuple && type.is(Kind.TUPLE)) {
      return tuple(tuple, type.members(), bad, row);
    }
    if (value instanceof Bag bag && type.is(Kind.BAG)) {
      if (!bag.isInMemory() || !type.members().isKnown()) {
        return bag;
      }
      var tuples = new ArrayList<Tuple>();
      for (Tuple tuple : bag) {
        tuples.add(tuple(tuple, type.members(), bad, row));
      }
      return Bag.of(tuples);
    }
    if (value instanceof Map && type.is(Kind.MAP)) {
      var map = new HashMap<String, @Nullable Object>();
      Values.asMap(value)
          .forEach((key, member) -> map.put(key, fit(member, type.mapValue(), bad, row)));
      return map;
    }
    return null;
  }

  /** As in Pig, a tuple may be wider or narrower than its schema says. */
  public static Tuple tuple(Tuple tuple, Schema members, BadValues bad, int row) {
    @Nullable Object[] fields = new Object[tuple.size()];
    for (int i = 0; i < fields.length; i++) {
      fields[i] = fit(tuple.get(i), members.type(i), bad, row);
    }
    return new Tuple(fields);
  }

  /** A list as a bag: each member that is not a tuple gets one of its own. */
  public static Bag bagOf(List<? extends @Nullable Object> members) {
    var tuples = new ArrayList<Tuple>(members.size());
    for (Object member : members) {
      tuples.add(member instanceof Tuple tuple ? tuple : new Tuple(member));
    }
    return Bag.of(tuples);
  }
}

package pigpipe.function.pig;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Tuple;
import pigpipe.data.TupleVector;
import pigpipe.expr.Call;
import pigpipe.expr.ColumnRange;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.function.Family;
import pigpipe.function.Invocation;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** The functions that build containers. Constants in brackets are calls of these. */
public final class Constructors {
  public static final Family FAMILY =
      new Family("Building containers", Family.PIG, Constructors.class)
          .add(
              "TOTUPLE([field: any?...]): tuple",
              "A tuple of the arguments.",
              "TOTUPLE(1, 'a')",
              "(1,a)")
          .add(
              "TOBAG([member: any?...]): bag",
              "A bag of the arguments, each in a tuple unless it is one.",
              "TOBAG(1, 2)",
              "{(1),(2)}")
          .add(
              "TOMAP([keyThenValue: any?...]): map",
              "A map of keys and values in turn, or of one bag of pairs.",
              "TOMAP('a', 1)",
              "[a#1]");

  private Constructors() {}

  static Call toTuple(Invocation call) {
    var fields = new ArrayList<Field>();
    for (Expr argument : call.arguments()) {
      Type type = argument.type().is(Kind.NULL) ? Type.BYTEARRAY : argument.type();
      fields.add(new Field(argument.name(call.row()), type));
    }
    Type type = Type.tuple(isRagged(call) || fields.isEmpty() ? Schema.UNKNOWN : Schema.of(fields));
    return call.computedBy(type, (arguments, context) -> new TupleVector(type, arguments, null));
  }

  static Expr toBag(Invocation call) {
    Type common = isRagged(call) ? null : commonType(Exprs.types(call.arguments()));
    Type type =
        Type.bag(
            common == null
                ? Schema.UNKNOWN
                : common.is(Kind.TUPLE) ? common.members() : Schema.of(new Field(null, common)));
    return call.byRow(
        type,
        members -> {
          var tuples = new ArrayList<Tuple>(members.length);
          for (Object member : members) {
            tuples.add(member instanceof Tuple tuple ? tuple : new Tuple(member));
          }
          return Bag.of(tuples);
        });
  }

  static Expr toMap(Invocation call) {
    if (call.size() == 1 && call.type(0).is(Kind.BAG)) {
      Schema pair = call.type(0).members();
      if (pair.isKnown() && pair.size() != 2) {
        throw call.mismatch("a bag of (key, value) tuples");
      }
      return call.strictByRow(mapOf(pair.type(1)), arguments -> fromPairs((Bag) arguments[0]));
    }
    var values = new ArrayList<Type>();
    boolean fits = call.size() % 2 == 0;
    for (int i = 1; i < call.size(); i += 2) {
      fits &= call.type(i - 1).kind().isText() || call.type(i - 1).is(Kind.NULL);
      values.add(call.type(i));
    }
    if (!fits && !isRagged(call)) {
      throw call.mismatch("keys that are text, each followed by its value");
    }
    return call.byRow(
        mapOf(isRagged(call) ? null : commonType(values)), Constructors::fromKeysAndValues);
  }

  private static Type mapOf(@Nullable Type value) {
    return value == null || value.is(Kind.BYTEARRAY) ? Type.of(Kind.MAP) : Type.map(value);
  }

  private static Map<String, @Nullable Object> fromKeysAndValues(@Nullable Object[] arguments) {
    if (arguments.length % 2 != 0) {
      throw new IllegalArgumentException("the last key has no value");
    }
    var map = new HashMap<String, @Nullable Object>();
    for (int i = 0; i < arguments.length; i += 2) {
      map.put(keyOf(arguments[i]), arguments[i + 1]);
    }
    return map;
  }

  private static Map<String, @Nullable Object> fromPairs(Bag pairs) {
    var map = new HashMap<String, @Nullable Object>();
    for (Tuple pair : pairs) {
      if (pair.size() != 2) {
        throw new IllegalArgumentException(ValuePrinter.print(pair) + " is not a key and a value");
      }
      map.put(keyOf(pair.get(0)), pair.get(1));
    }
    return map;
  }

  /** Whether the number of arguments differs from row to row. */
  private static boolean isRagged(Invocation call) {
    for (Expr argument : call.arguments()) {
      if (argument instanceof ColumnRange) {
        return true;
      }
    }
    return false;
  }

  /** The one type of them all, under the first one's names; null if they differ. */
  private static @Nullable Type commonType(List<Type> types) {
    Type common = null;
    for (Type type : types) {
      if (type.is(Kind.NULL)) {
        continue;
      }
      if (common != null && !common.holdsSameAs(type)) {
        return null;
      }
      common = requireNonNullElse(common, type);
    }
    return common;
  }

  private static String keyOf(@Nullable Object key) {
    return key == null ? "null" : ValuePrinter.print(key);
  }
}

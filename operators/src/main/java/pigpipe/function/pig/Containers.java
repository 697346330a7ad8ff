package pigpipe.function.pig;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.ByteBuilder;
import pigpipe.data.LongVector;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.error.Failure;
import pigpipe.expr.Expr;
import pigpipe.function.Family;
import pigpipe.function.Invocation;
import pigpipe.function.PatternArgument;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Field;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Functions of bags, tuples and maps. */
public final class Containers {
  public static final Family FAMILY =
      new Family("Bags, tuples and maps", Family.PIG, Containers.class)
          .add(
              "IsEmpty(rows: bag): boolean; IsEmpty(entries: map): boolean",
              "Whether a bag or a map has no members.",
              "IsEmpty({(1)})",
              "false")
          .add(
              "TOP(n: int, column: int, rows: bag): bag",
              "The n tuples with the greatest values in a column, counted from 0, in no order. DEFINE with 'ASC' takes the least.",
              "TOP(1, 1, {('a', 5), ('b', 9)})",
              "{(b,9)}")
          .add(
              "BagToString(rows: bag, [separator: chararray?]): chararray",
              "All the fields of a bag, with underscores or the separator between them.",
              "BagToString({('a'), ('b')}, '+')",
              "a+b")
          .add(
              "BagToTuple(rows: bag): tuple",
              "All the fields of a bag as one tuple.",
              "BagToTuple({(1, 2), (3, 4)})",
              "(1,2,3,4)")
          .add(
              "DIFF(a: any?, b: any?): bag",
              "The distinct tuples that are in only one of two bags; or two other values, if they differ.",
              "DIFF({(1), (2)}, {(2), (3)})",
              "{(1),(3)}")
          .add(
              "SUBTRACT(a: bag?, b: bag?): bag",
              "The distinct tuples of the first bag that are not in the second.",
              "SUBTRACT({(1), (2)}, {(2), (3)})",
              "{(1)}")
          .add("KEYSET(entries: map): bag", "A map's keys.", "KEYSET(['a'#1])", "{(a)}")
          .add(
              "VALUESET(entries: map): bag",
              "A map's distinct values.",
              "VALUESET(['a'#1, 'b'#1])",
              "{(1)}")
          .add(
              "VALUELIST(entries: map): bag",
              "All of a map's values.",
              "VALUELIST(['a'#1, 'b'#1])",
              "{(1),(1)}")
          .add(
              "INVERSEMAP(entries: map): map",
              "A map from each value to the bag of its keys.",
              "INVERSEMAP(['a'#1, 'b'#1])",
              "[1#{(a),(b)}]")
          .add(
              "PluckTuple(column: any?...): tuple",
              "The columns whose names have the prefix, or match the pattern, that DEFINE gives; with 'false' after it, the others.",
              "PluckTuple('a')(*)",
              null)
          .add(
              "ARITY([field: any?...]): int",
              "The number of its arguments, as in ARITY(*).",
              "ARITY(1, 2)",
              "2")
          .add(
              "Assert(condition: boolean?, [message: chararray?]): boolean",
              "True; fails the run unless the condition is.",
              "Assert(1 < 2, 'in order')",
              "true")
          .then(Family.PIG, Dimensions.class)
          .add(
              "CubeDimensions(dimension: any?...): bag",
              "Every combination of the values with null, or with the marker that DEFINE gives. Null text becomes 'unknown'.",
              "CubeDimensions('a', 'b')",
              "{(a,b),(a,),(,b),(,)}")
          .add(
              "RollupDimensions(dimension: any?...): bag",
              "As CubeDimensions, but values are taken away only from the right.",
              "RollupDimensions('a', 'b')",
              "{(a,b),(a,),(,)}")
          .then(Family.PIG, Statistics.class)
          .add(
              "COR(x: bag, y: bag...): bag",
              "The correlation of each pair of columns, after their names, which DEFINE may give.",
              "COR({(1.0), (2.0)}, {(5.0), (3.0)})",
              "{(var0,var1,-1.0)}")
          .add(
              "COV(x: bag, y: bag...): bag",
              "The population covariance of each pair of columns, as COR gives it.",
              "COV({(1.0), (2.0)}, {(5.0), (3.0)})",
              "{(var0,var1,-0.5)}")
          .then(Family.PIG, BloomFilters.class)
          .add(
              "BuildBloom(keys: bag): bytearray",
              "A Bloom filter. DEFINE gives a hash's name, the number of keys and the rate of false positives; or a name, 'fixed', the bits and the number of hashes.",
              "BuildBloom('jenkins', '10', '0.01')({(1)})",
              null)
          .add(
              "Bloom(key: any?...): boolean",
              "Whether a key may be in a filter: the one stored in the folder that DEFINE gives, or else the first argument.",
              "Bloom(BuildBloom('jenkins', '10', '0.01')({(1)}), 1)",
              "true");

  private Containers() {}

  static Vector isEmpty(Vector containers) {
    long[] results = ((LongVector) Texts.sizes(containers, false)).values();
    for (int i = 0; i < results.length; i++) {
      results[i] = results[i] == 0 ? 1 : 0;
    }
    return new LongVector(Type.BOOLEAN, results, null);
  }

  static Expr top(Invocation call) {
    int sign = call.setting(0, "DESC").equalsIgnoreCase("ASC") ? -1 : 1;
    Schema members = call.type(2).members();
    if (call.constant(1) instanceof Integer column
        && members.isKnown()
        && (column < 0 || column >= members.size())) {
      throw Failure.usage("TOP: the bag has no column " + column)
          .hint("Count its " + members.size() + " columns from 0.");
    }
    return call.strictByRow(
            call.type(2),
            arguments ->
                best((Integer) arguments[0], (Integer) arguments[1], (Bag) arguments[2], sign))
        .named(call.argument(2).name(call.row()));
  }

  static String bagToString(Bag rows) {
    return bagToString(rows, "_");
  }

  /**
   * As in Pig, a null field is written as "null", and no separator follows leading empty fields.
   */
  static String bagToString(Bag rows, @Nullable String separator) {
    var text = new ByteBuilder(32);
    for (Tuple tuple : rows) {
      for (int i = 0; i < tuple.size(); i++) {
        ValuePrinter.print(
            requireNonNullElse(tuple.get(i), "null"),
            text.length() == 0 ? text : text.add(String.valueOf(separator)));
      }
    }
    return text.toString();
  }

  static Tuple bagToTuple(Bag rows) {
    var fields = new ArrayList<@Nullable Object>();
    for (Tuple tuple : rows) {
      tuple.addFieldsTo(fields);
    }
    return Tuple.of(fields);
  }

  static Bag diff(@Nullable Object a, @Nullable Object b) {
    if (!(a instanceof Bag || b instanceof Bag)) {
      return Bag.of(Objects.equals(a, b) ? List.of() : List.of(new Tuple(a), new Tuple(b)));
    }
    if (!(a == null || a instanceof Bag) || !(b == null || b instanceof Bag)) {
      throw new IllegalArgumentException("only one of the two values is a bag");
    }
    List<Tuple> tuples = without((Bag) a, (Bag) b);
    tuples.addAll(without((Bag) b, (Bag) a));
    return Bag.of(tuples);
  }

  static Bag subtract(@Nullable Bag a, @Nullable Bag b) {
    return Bag.of(without(a, b));
  }

  static Expr keySet(Invocation call) {
    return ofMap(call, Type.CHARARRAY, Map::keySet);
  }

  static Expr valueSet(Invocation call) {
    return ofMap(call, call.type(0).mapValue(), map -> new LinkedHashSet<>(map.values()));
  }

  static Expr valueList(Invocation call) {
    return ofMap(call, call.type(0).mapValue(), Map::values);
  }

  static Map<String, Bag> inverseMap(Map<String, @Nullable Object> map) {
    var keys = new HashMap<String, List<Tuple>>();
    map.forEach(
        (key, value) ->
            keys.computeIfAbsent(ValuePrinter.print(value), text -> new ArrayList<>())
                .add(new Tuple(key)));
    var inverse = new HashMap<String, Bag>();
    keys.forEach((value, tuples) -> inverse.put(value, Bag.of(tuples)));
    return inverse;
  }

  /**
   * It binds to a TOTUPLE of the chosen columns, which prints the same whatever they are called
   * later.
   */
  static Expr pluckTuple(Invocation call) {
    String prefix = call.requiredSetting(0, "the prefix of the columns to keep");
    boolean wanted = Boolean.parseBoolean(call.setting(1, "true"));
    Pattern pattern = PatternArgument.checked(call.name(), () -> Pattern.compile(prefix));
    var kept = new ArrayList<Expr>();
    for (Expr argument : call.arguments()) {
      String name = requireNonNullElse(argument.name(call.row()), "");
      if ((name.startsWith(prefix) || pattern.matcher(name).matches()) == wanted) {
        kept.add(argument);
      }
    }
    return Constructors.toTuple(
            new Invocation("TOTUPLE", List.of(), kept, call.row(), call.byHand()))
        .named("plucked");
  }

  static Expr arity(Invocation call) {
    return call.computedBy(
        Type.INT,
        (arguments, context) -> Vectors.compute(Type.INT, arguments.size(), arguments::width));
  }

  static boolean doAssert(@Nullable Boolean condition) {
    return doAssert(condition, null);
  }

  static boolean doAssert(@Nullable Boolean condition, @Nullable String message) {
    if (condition == null || !condition) {
      throw new IllegalArgumentException(
          "assertion violated" + (message == null ? "" : ": " + message));
    }
    return true;
  }

  private static Bag best(int count, int column, Bag rows, int sign) {
    var best =
        new PriorityQueue<Tuple>((a, b) -> sign * Values.compare(a.get(column), b.get(column)));
    for (Tuple tuple : rows) {
      if (column < 0 || column >= tuple.size()) {
        throw new IllegalArgumentException(ValuePrinter.print(tuple) + " has no column " + column);
      }
      best.add(tuple);
      if (best.size() > count) {
        best.remove();
      }
    }
    return Bag.of(new ArrayList<>(best));
  }

  private static List<Tuple> without(@Nullable Bag rows, @Nullable Bag unwanted) {
    var kept = new LinkedHashSet<Tuple>();
    if (rows != null) {
      rows.forEach(kept::add);
    }
    if (unwanted != null) {
      unwanted.forEach(kept::remove);
    }
    return new ArrayList<>(kept);
  }

  private static Expr ofMap(
      Invocation call, Type member, Function<Map<String, @Nullable Object>, Collection<?>> part) {
    return call.strictByRow(
        Type.bag(Schema.of(new Field(null, member))),
        arguments -> {
          var tuples = new ArrayList<Tuple>();
          for (Object value : part.apply(Values.asMap(arguments[0]))) {
            tuples.add(new Tuple(value));
          }
          return Bag.of(tuples);
        });
  }
}

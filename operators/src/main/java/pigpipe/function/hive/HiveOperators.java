package pigpipe.function.hive;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;
import pigpipe.codec.Keys;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.ByteBuilder;
import pigpipe.data.Bytes;
import pigpipe.data.BytesVector;
import pigpipe.data.LongVector;
import pigpipe.data.Tuple;
import pigpipe.data.Values;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.error.Failure;
import pigpipe.expr.Coercion;
import pigpipe.expr.Expr;
import pigpipe.function.Family;
import pigpipe.function.Invocation;
import pigpipe.function.NoResult;
import pigpipe.hive.Conversions;
import pigpipe.hive.Hashes;
import pigpipe.hive.HiveType;
import pigpipe.hive.NumberColumns;
import pigpipe.hive.PartitionNames;
import pigpipe.hive.PigValues;
import pigpipe.hive.TextColumns;
import pigpipe.type.Type;

/** What the operators and clauses of HiveQL become where Pig's would give another answer. */
public final class HiveOperators {
  public static final Family FAMILY =
      new Family("Hive: operators", "", HiveOperators.class)
          .add(
              "hive.cast(value: any): value",
              "CAST, from the first type given to the second.",
              "hive.cast('string', 'decimal(3,1)')('1.25')",
              "1.3")
          .add(
              "hive.istrue(test: boolean?): boolean",
              "IS TRUE.",
              "hive.istrue((boolean) null)",
              "false")
          .add(
              "hive.key(value: any?...): binary",
              "Bytes that are never null, and compare as the values do.",
              "hive.key(1, null) == hive.key(1, null)",
              "true")
          .add(
              "hive.divide(a: decimal, b: decimal): decimal",
              "A quotient of the given type.",
              "hive.divide('decimal(5,3)')(1BD, 3BD)",
              "0.333")
          .add(
              "hive.remainder(a: double, b: double): double; hive.remainder(a: decimal, b: decimal): decimal",
              "The operator % for numbers that are not whole; null for a divisor of 0.",
              "hive.remainder(5.5, 2.0)",
              "1.5")
          .add(
              "hive.bitand(a: bigint, b: bigint): bigint",
              "The operator &.",
              "hive.bitand(6, 3)",
              "2")
          .add(
              "hive.bitor(a: bigint, b: bigint): bigint",
              "The bitwise or.",
              "hive.bitor(6, 3)",
              "7")
          .add(
              "hive.bitxor(a: bigint, b: bigint): bigint",
              "The operator ^.",
              "hive.bitxor(6, 3)",
              "5")
          .add(
              "hive.only(rows: bigint?, value: any?): same",
              "The value of a subquery, which may have no more than one row.",
              "hive.only(1, 'a')",
              "a")
          .add(
              "hive.assert_true(test: boolean?): void",
              "Fails unless the test holds.",
              "hive.assert_true(true) IS NULL",
              "true")
          .add(
              "hive.enforce(test: boolean?): boolean",
              "Fails, naming the given constraint, if the test is false.",
              "hive.enforce('n > 0')(true)",
              "true")
          .add(
              "hive.hash([value: any?...]): int",
              "Hive's hash of values of the given types.",
              "hive.hash('string')('oslo')",
              "3420775")
          .add(
              "hive.murmur_hash([value: any?...]): int",
              "The hash that chooses a row's bucket.",
              "hive.murmur_hash('int')(1)",
              "1321152925")
          .add(
              "hive.to_pig(value: any): value",
              "A value of the given type as HCatLoader gives it.",
              "hive.to_pig('map<string,int>')({('a', 1)})",
              "[a#1]")
          .add(
              "hive.from_pig(value: any): value",
              "A value as HCatStorer stores it in a column of the given type.",
              "hive.from_pig('decimal(3,1)')(1.25)",
              "1.3")
          .add(
              "hive.bucket(hash: int, buckets: int): int",
              "The bucket of a hash, from 0.",
              "hive.bucket(-1, 4)",
              "3")
          .add(
              "hive.partition_name(value: string?...): string",
              "The folder for values of the given columns.",
              "hive.partition_name('at')('12:30')",
              "at=12%3A30");

  private HiveOperators() {}

  static Expr cast(Invocation call) {
    HiveType from = HiveType.parse(call.requiredSetting(0, "the type to cast from"));
    HiveType to = HiveType.parse(call.requiredSetting(1, "the type to cast to"));
    Invocation typed =
        call.withArguments(List.of(Coercion.to(call.argument(0), from.engine(), call.row())));
    if (from.base().isText() || (from.base().isTime() && !to.base().isNumber())) {
      return typed.computedBy(
          to.engine(),
          (arguments, context) -> TextColumns.cast((BytesVector) arguments.column(0), to));
    }
    if (from.base().isNumber()) {
      return typed.strict(
          to.engine(), (arguments, context) -> NumberColumns.cast(arguments.column(0), from, to));
    }
    return typed.strictByRow(to.engine(), arguments -> Conversions.convert(arguments[0], from, to));
  }

  static Expr toPig(Invocation call) {
    HiveType type = HiveType.parse(call.requiredSetting(0, "the value's type"));
    return call.strictByRow(PigValues.typeOf(type), values -> PigValues.toPig(values[0], type));
  }

  static Expr fromPig(Invocation call) {
    HiveType type = HiveType.parse(call.requiredSetting(0, "the type to convert to"));
    return call.strictByRow(
        type.engine(),
        values -> {
          Object converted = PigValues.fromPig(values[0], type);
          if (converted == null) {
            throw new NoResult("not a value of the type " + type);
          }
          return converted;
        });
  }

  static Vector isTrue(LongVector test) {
    long[] values = new long[test.size()];
    for (int row = 0; row < values.length; row++) {
      values[row] = test.isNull(row) ? 0 : test.values()[row];
    }
    return new LongVector(Type.BOOLEAN, values, null);
  }

  static Expr key(Invocation call) {
    return call.computedBy(Type.BYTEARRAY, (arguments, context) -> keyOf(arguments));
  }

  static BytesVector keyOf(Batch rows) {
    var parts = new ArrayList<Vector>();
    for (Vector column : rows.columns()) {
      parts.add(
          !column.type().kind().isContainer()
              ? column
              : Vectors.compute(
                  Type.BYTEARRAY,
                  column.size(),
                  row -> column.isNull(row) ? null : ordered(column.get(row))));
    }
    return Keys.encode(parts, rows.size()).as(Type.BYTEARRAY);
  }

  /** Unlike a bag's own key, this one keeps the order of the members. */
  static Bytes ordered(@Nullable Object value) {
    var out = new ByteBuilder(0);
    if (value instanceof Bag bag) {
      bag.forEach(member -> out.add(2).add(ordered(member).data()));
      out.add(1);
    } else if (value instanceof Tuple tuple) {
      for (int i = 0; i < tuple.size(); i++) {
        out.add(tuple.get(i) == null ? 1 : 2).add(ordered(tuple.get(i)).data());
      }
    } else if (value != null) {
      BytesVector key =
          Keys.encode(List.of(Vectors.repeat(Type.of(Values.kindOf(value)), value, 1)), 1);
      out.add(key.data(), key.starts()[0], key.ends()[0]);
    }
    return new Bytes(out.toArray());
  }

  static Expr divide(Invocation call) {
    HiveType type = HiveType.parse(call.requiredSetting(0, "the type of the result"));
    return call.strictByRow(
        Type.BIGDECIMAL,
        arguments -> {
          var divisor = (BigDecimal) arguments[1];
          return divisor.signum() == 0
              ? null
              : Conversions.fit(
                  ((BigDecimal) arguments[0]).divide(divisor, type.scale(), RoundingMode.HALF_UP),
                  type);
        });
  }

  static @Nullable Double remainder(double a, double b) {
    return b == 0 ? null : a % b;
  }

  static @Nullable BigDecimal remainder(BigDecimal a, BigDecimal b) {
    return b.signum() == 0
        ? null
        : a.remainder(b).setScale(Math.max(a.scale(), b.scale()), RoundingMode.UNNECESSARY);
  }

  static Vector bitAnd(LongVector a, LongVector b) {
    return bitwise(a, b, (x, y) -> x & y);
  }

  static Vector bitOr(LongVector a, LongVector b) {
    return bitwise(a, b, (x, y) -> x | y);
  }

  static Vector bitXor(LongVector a, LongVector b) {
    return bitwise(a, b, (x, y) -> x ^ y);
  }

  private static Vector bitwise(LongVector a, LongVector b, LongBinaryOperator operator) {
    long[] results = new long[a.size()];
    for (int row = 0; row < results.length; row++) {
      results[row] = operator.applyAsLong(a.values()[row], b.values()[row]);
    }
    return new LongVector(Type.LONG, results, null);
  }

  static Expr only(Invocation call) {
    return call.computedBy(
        call.type(1),
        (arguments, context) -> {
          var counts = (LongVector) arguments.column(0);
          for (int row = 0; row < counts.size(); row++) {
            if (!counts.isNull(row) && counts.values()[row] > 1) {
              throw Failure.run(
                      "a subquery that is used as one value has " + counts.values()[row] + " rows")
                  .hint("Aggregate it, or compare with IN.");
            }
          }
          return arguments.column(1);
        });
  }

  static @Nullable String assertTrue(@Nullable Boolean test) {
    if (test == null || !test) {
      throw new IllegalArgumentException("the assertion does not hold");
    }
    return null;
  }

  static Expr enforce(Invocation call) {
    String constraint = call.requiredSetting(0, "the constraint's text");
    return call.computedBy(
        Type.BOOLEAN,
        (tests, context) -> {
          int[] broken = ((LongVector) tests.column(0)).rowsThatAre(false);
          if (broken.length > 0) {
            throw context
                .failure(tests, broken[0], "a new row breaks the constraint " + constraint)
                .hint("Leave such rows out with WHERE. The table is as it was.");
          }
          return Vectors.repeat(Type.BOOLEAN, true, tests.size());
        });
  }

  static Expr hash(Invocation call) {
    return hashOf(call, false);
  }

  static Expr murmurHash(Invocation call) {
    return hashOf(call, true);
  }

  static int bucket(int hash, int buckets) {
    return Hashes.bucket(hash, buckets);
  }

  static Expr partitionName(Invocation call) {
    call.requiredSetting(call.size() - 1, "the name of each column");
    return call.byRow(
        Type.CHARARRAY, values -> PartitionNames.of(call.settings(), Arrays.asList(values)));
  }

  private static Expr hashOf(Invocation call, boolean murmur) {
    var types = new ArrayList<HiveType>();
    for (int i = 0; i < call.size(); i++) {
      types.add(HiveType.parse(call.requiredSetting(i, "the type of each argument")));
    }
    HiveType row = HiveType.struct(List.of(), types);
    return call.byRow(Type.INT, values -> Hashes.of(new Tuple(values), row, murmur));
  }
}

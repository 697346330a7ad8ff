package pigpipe.function.hive;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pigpipe.aggregate.AggregateCall;
import pigpipe.aggregate.Aggregates;
import pigpipe.aggregate.Collected;
import pigpipe.aggregate.Moments;
import pigpipe.data.Bag;
import pigpipe.data.Tuple;
import pigpipe.expr.Expr;
import pigpipe.function.Family;
import pigpipe.function.Invocation;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** The aggregates from which HiveQL builds those of its own that Pig lacks. All can be merged. */
public final class HiveAggregates {
  public static final Family FAMILY =
      new Family("Hive: aggregates", "", HiveAggregates.class)
          .add(
              "hive.collect_list(values: bag): array",
              "The values that are not null.",
              "hive.collect_list({(1), (1)})",
              "{(1),(1)}")
          .add(
              "hive.collect_set(values: bag): array",
              "The distinct values that are not null.",
              "hive.collect_set({(1), (1)})",
              "{(1)}")
          .add(
              "hive.min(values: bag): value",
              "The least value, of any type.",
              "hive.min({(true), (false)})",
              "false")
          .add(
              "hive.max(values: bag): value",
              "The greatest value, of any type.",
              "hive.max({(true), (false)})",
              "true")
          .add(
              "hive.moments(pairs: bag): tuple",
              "For pairs of doubles x and y: their number, the two means, and the sums of xx, yy and xy about the means.",
              "hive.moments({(1.0, 2.0), (3.0, 2.0)})",
              "(2.0,2.0,2.0,2.0,0.0,0.0)")
          .add(
              "hive.tally(values: bag): map",
              "Each value and how often it occurs, in order.",
              "hive.tally({(2.0), (2.0)})",
              "{(2.0,2)}")
          .add(
              "hive.histogram(tally: bag, bins: int): array",
              "The centres and heights that are left when the nearest values of a tally are merged.",
              "hive.histogram({(1.0, 1L), (2.0, 1L)}, 1)",
              "{((1.5,2.0))}")
          .add(
              "hive.quantile(tally: bag, fraction: any, method: string): value",
              "A percentile of a tally of doubles, or an array of them, by the method cont, disc or approx.",
              "hive.quantile({(1.0, 1L), (2.0, 1L)}, 0.5, 'cont')",
              "1.5");

  private HiveAggregates() {}

  static Expr collectList(Invocation call) {
    return collected(call, Collected.Form.LIST);
  }

  static Expr collectSet(Invocation call) {
    return collected(call, Collected.Form.SET);
  }

  static Expr tally(Invocation call) {
    return collected(call, Collected.Form.TALLY);
  }

  static Expr min(Invocation call) {
    return new AggregateCall(
        Aggregates.anyExtreme(call.name(), call.type(0).members().type(0), -1), call.argument(0));
  }

  static Expr max(Invocation call) {
    return new AggregateCall(
        Aggregates.anyExtreme(call.name(), call.type(0).members().type(0), 1), call.argument(0));
  }

  static Expr moments(Invocation call) {
    if (!call.type(0).members().holdsSameAs(Schema.ofTypes(List.of(Type.DOUBLE, Type.DOUBLE)))) {
      throw call.mismatch("a bag of pairs of doubles");
    }
    return new AggregateCall(Moments.aggregate(call.name()), call.argument(0));
  }

  static Expr quantile(Invocation call) {
    return call.strictByRow(
        call.type(1),
        values -> {
          var tally = new ArrayList<Tuple>();
          ((Bag) values[0]).forEach(tally::add);
          if (tally.isEmpty() || !(values[1] instanceof Bag fractions)) {
            return tally.isEmpty() ? null : quantile(tally, values[1], (String) values[2]);
          }
          return HiveCollections.arrayOf(
              HiveCollections.elements(fractions).stream()
                  .map(fraction -> quantile(tally, fraction, (String) values[2]))
                  .toList());
        });
  }

  static Expr histogram(Invocation call) {
    return call.strictByRow(
        HiveCollections.bagOf(Type.tuple(Schema.ofTypes(List.of(Type.DOUBLE, Type.DOUBLE)))),
        values -> {
          var bins = new ArrayList<Tuple>();
          for (Tuple entry : (Bag) values[0]) {
            bins.add(new Tuple(value(entry), (double) count(entry)));
            if (bins.size() > Math.max(1, (Integer) values[1])) {
              mergeNearest(bins);
            }
          }
          return bins.isEmpty() ? null : HiveCollections.arrayOf(bins);
        });
  }

  private static void mergeNearest(List<Tuple> bins) {
    int at =
        Collections.min(
            IntStream.range(1, bins.size()).boxed().toList(),
            Comparator.comparingDouble(i -> value(bins.get(i)) - value(bins.get(i - 1))));
    Tuple high = bins.remove(at);
    Tuple low = bins.get(at - 1);
    double height = count(low) + count(high);
    bins.set(
        at - 1, new Tuple((value(low) * count(low) + value(high) * count(high)) / height, height));
  }

  private static Expr collected(Invocation call, Collected.Form form) {
    return new AggregateCall(
        Collected.aggregate(call.name(), call.type(0).members().type(0), form), call.argument(0));
  }

  private static double quantile(List<Tuple> tally, @Nullable Object given, String method) {
    if (!(given instanceof Double fraction) || fraction < 0 || fraction > 1) {
      throw new IllegalArgumentException("a percentile must be a double from 0 to 1");
    }
    long total = tally.stream().mapToLong(HiveAggregates::count).sum();
    if (method.equals("approx")) {
      return fromHistogram(tally, fraction, total);
    }
    double place = fraction * (total - 1);
    double low = valueAt(tally, (long) Math.floor(place));
    double high = valueAt(tally, (long) Math.ceil(place));
    return method.equals("disc") || low == high
        ? high
        : (Math.ceil(place) - place) * low + (place - Math.floor(place)) * high;
  }

  /** Hive spreads each value's rows evenly between it and the value before. */
  private static double fromHistogram(List<Tuple> tally, double fraction, long total) {
    long before = 0;
    int at = 0;
    while (at < tally.size() - 1 && (double) (before + count(tally.get(at))) / total < fraction) {
      before += count(tally.get(at++));
    }
    double previous = value(tally.get(Math.max(0, at - 1)));
    return previous
        + (fraction * total - before) * (value(tally.get(at)) - previous) / count(tally.get(at));
  }

  private static double valueAt(List<Tuple> tally, long place) {
    int at = 0;
    for (long seen = count(tally.get(0)); seen <= place; seen += count(tally.get(at))) {
      at++;
    }
    return value(tally.get(at));
  }

  private static double value(Tuple entry) {
    return ((Number) requireNonNull(entry.get(0))).doubleValue();
  }

  private static long count(Tuple entry) {
    return ((Number) requireNonNull(entry.get(1))).longValue();
  }
}

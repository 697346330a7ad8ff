package pigpipe.function.pig;

import pigpipe.aggregate.Aggregate;
import pigpipe.aggregate.AggregateCall;
import pigpipe.aggregate.Aggregates;
import pigpipe.expr.Expr;
import pigpipe.function.Family;
import pigpipe.function.Invocation;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** The aggregates that can be merged. */
public final class AggregateFunctions {
  public static final Family FAMILY =
      new Family("Aggregates", Family.PIG, AggregateFunctions.class)
          .add(
              "COUNT(rows: any): long",
              "Counts a bag's tuples whose first field is not null.",
              "COUNT({(1), (null), (3)})",
              "2")
          .add(
              "COUNT_STAR(rows: any): long",
              "Counts all of a bag's tuples.",
              "COUNT_STAR({(1), (null), (3)})",
              "3")
          .add(
              "SUM(numbers: any): number",
              "Adds up a bag of numbers; null if there are none.",
              "SUM({(1), (2)})",
              "3")
          .add(
              "AVG(numbers: any): number",
              "The mean of a bag's numbers that are not null.",
              "AVG({(1), (2)})",
              "1.5")
          .add(
              "MIN(values: any): value",
              "The least number, text or datetime in a bag.",
              "MIN({(1), (2)})",
              "1")
          .add(
              "MAX(values: any): value",
              "The greatest number, text or datetime in a bag.",
              "MAX({('a'), ('b')})",
              "b");

  private AggregateFunctions() {}

  static Expr count(Invocation call) {
    return aggregate(call);
  }

  static Expr countStar(Invocation call) {
    return aggregate(call);
  }

  static Expr sum(Invocation call) {
    return aggregate(call);
  }

  static Expr avg(Invocation call) {
    return aggregate(call);
  }

  static Expr min(Invocation call) {
    return aggregate(call);
  }

  static Expr max(Invocation call) {
    return aggregate(call);
  }

  private static Expr aggregate(Invocation call) {
    Expr bag = call.type(0).is(Kind.BYTEARRAY) ? call.cast(0, Type.of(Kind.BAG)) : call.argument(0);
    if (!bag.type().is(Kind.BAG)) {
      throw call.mismatch("a bag")
          .hint("GROUP the rows first, and name the column inside the bag, as in SUM(rows.cost).");
    }
    Schema members = bag.type().members();
    Aggregate aggregate = Aggregates.find(call.name(), members.type(0), call.byHand());
    if (aggregate == null || (!call.name().startsWith("COUNT") && members.size() > 1)) {
      boolean sums = call.name().equals("SUM") || call.name().equals("AVG");
      throw call.mismatch(
          "a bag with one column of " + (sums ? "numbers" : "numbers, text or datetimes"));
    }
    return new AggregateCall(aggregate, bag);
  }
}

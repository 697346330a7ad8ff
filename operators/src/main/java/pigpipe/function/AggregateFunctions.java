package pigpipe.function;

import java.util.List;
import pigpipe.aggregate.Aggregate;
import pigpipe.aggregate.AggregateCall;
import pigpipe.aggregate.Aggregates;
import pigpipe.expr.Cast;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.type.Kind;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** The aggregates that can be merged. */
final class AggregateFunctions {
  private static final Builtin.Binder BINDER = AggregateFunctions::bind;

  static final List<Builtin> ALL =
      List.of(
          aggregate("COUNT", "long", "Counts the tuples whose first field is not null."),
          aggregate("COUNT_STAR", "long", "Counts all the tuples."),
          aggregate("SUM", "number", "Adds the values up; null if there are none."),
          aggregate("AVG", "double", "The mean of the values that are not null."),
          aggregate("MIN", "value", "The least number, text or datetime."),
          aggregate("MAX", "value", "The greatest number, text or datetime."));

  private AggregateFunctions() {}

  private static Builtin aggregate(String name, String result, String summary) {
    return new Builtin(name, name + "(bag): " + result, summary, name + "({(1), (2)})", BINDER);
  }

  private static Expr bind(Invocation call) {
    boolean counts = call.name().startsWith("COUNT");
    Expr bag = call.arguments().size() == 1 ? call.arguments().get(0) : Constant.NULL;
    if (bag.type().is(Kind.BYTEARRAY)) {
      bag = Cast.of(bag, Type.of(Kind.BAG), call.row());
    }
    if (!bag.type().is(Kind.BAG)) {
      throw call.mismatch("a bag")
          .hint("GROUP the rows first, and name the column inside the bag, as in SUM(rows.cost).");
    }
    Schema members = bag.type().members();
    Aggregate aggregate = Aggregates.find(call.name(), members.type(0), call.byHand());
    if (aggregate == null || (!counts && members.size() > 1)) {
      boolean sums = call.name().equals("SUM") || call.name().equals("AVG");
      throw call.mismatch(
          "a bag with one column of " + (sums ? "numbers" : "numbers, text or datetimes"));
    }
    return new AggregateCall(aggregate, bag);
  }
}

package pigpipe.toolkit.pig.relation;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.engine.Context;
import pigpipe.engine.Settings;
import pigpipe.expr.Casts;
import pigpipe.expr.Column;
import pigpipe.expr.Comparison;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Exprs;
import pigpipe.expr.InList;
import pigpipe.expr.IsNull;
import pigpipe.expr.Logical;
import pigpipe.expr.Not;
import pigpipe.expr.Precedence;
import pigpipe.expr.Printer;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * Looks for a row that no branch of a SPLIT takes, by trying values around the constants in its
 * conditions.
 */
final class SplitGaps {
  private static final int MAX_ROWS = 10_000;

  private final Printer printer;

  /** What the conditions test, each with the values to try for it. */
  private final Map<String, Unknown> unknowns = new LinkedHashMap<>();

  private record Unknown(Column column, Set<Object> values) {}

  private SplitGaps(Schema row) {
    printer = new Printer(row);
  }

  /** Such as "cost is 100.0"; null if the branches take all rows without nulls. */
  static @Nullable String find(List<Expr> conditions, Schema row) {
    var gaps = new SplitGaps(row);
    Expr taken = Exprs.replace(Logical.of(Logical.Operator.OR, conditions), gaps::simplify);
    List<Tuple> rows = gaps.combinations();
    Schema schema =
        Schema.ofTypes(
            gaps.unknowns.values().stream().map(unknown -> unknown.column.type()).toList());
    int[] left =
        Exprs.select(
            new Not(taken), Batch.ofRows(schema, rows), Context.alone(Settings.forScripts()));

    if (left.length == 0 || gaps.unknowns.isEmpty()) {
      return null;
    }
    var text = new StringJoiner(" and ");
    gaps.unknowns.forEach(
        (name, unknown) ->
            text.add(
                name
                    + " is "
                    + gaps.printer.print(
                        new Constant(
                            rows.get(left[0]).get(unknown.column.index()),
                            unknown.column.type()))));
    return text.toString();
  }

  /** Keeps the logic and the comparisons with constants, and makes all else an unknown. */
  private @Nullable Expr simplify(Expr test) {
    if (test instanceof Logical || test instanceof Not || test instanceof Constant) {
      return null;
    }
    if (test instanceof IsNull) {
      return Constant.of(false);
    }
    if (test instanceof Comparison comparison) {
      Expr left = comparison.left();
      Expr right = comparison.right();
      if (right instanceof Constant constant && isOrdinary(constant)) {
        return comparison.withChildren(List.of(unknown(left, List.of(constant)), constant));
      }
      if (left instanceof Constant constant && isOrdinary(constant)) {
        return comparison.withChildren(List.of(constant, unknown(right, List.of(constant))));
      }
      Constant zero = Constant.of(0);
      return comparison.withChildren(
          List.of(
              unknown(
                  printer.print(left) + " - " + printer.atLeast(Precedence.PRODUCT, right),
                  Type.INT,
                  List.of(zero)),
              zero));
    }
    if (test instanceof InList list && isOrdinary(list.values().get(0))) {
      return list.withChildren(List.of(unknown(list.children().get(0), list.values())));
    }
    return unknown(test, List.of(Constant.of(true)));
  }

  private Expr unknown(Expr expr, List<Constant> constants) {
    return unknown(printer.print(expr), expr.type(), constants);
  }

  private Expr unknown(String text, Type type, List<Constant> constants) {
    Unknown unknown =
        unknowns.computeIfAbsent(
            text, same -> new Unknown(new Column(unknowns.size(), type), new LinkedHashSet<>()));
    for (Constant constant : constants) {
      for (Object value : around(requireNonNull(constant.value()))) {
        unknown.values.add(requireNonNull(Casts.cast(value, type)));
      }
    }
    return unknown.column;
  }

  private List<Tuple> combinations() {
    List<List<Object>> rows = List.of(List.of());
    for (Unknown unknown : unknowns.values()) {
      rows =
          rows.stream()
              .flatMap(
                  row ->
                      unknown.values.stream()
                          .map(value -> Stream.concat(row.stream(), Stream.of(value)).toList()))
              .limit(MAX_ROWS)
              .toList();
    }
    return rows.stream().map(Tuple::of).toList();
  }

  private static List<Object> around(Object value) {
    if (value instanceof Number number) {
      var exact = new BigDecimal(number.toString());
      return Stream.of("0", "1", "-1", "0.001", "-0.001")
          .<Object>map(step -> exact.add(new BigDecimal(step)))
          .toList();
    }
    return value instanceof String text
        ? List.of(text, "other", text + " ", "")
        : List.of(true, false);
  }

  private static boolean isOrdinary(Constant constant) {
    Object value = constant.value();
    return value instanceof String
        || value instanceof Boolean
        || (value instanceof Number number && Double.isFinite(number.doubleValue()));
  }
}

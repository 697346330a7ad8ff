package pigpipe.expr;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pigpipe.data.Batch;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** An expression that occurs several times and is computed once for each batch. */
record Shared(Expr expr) implements Expr {
  /**
   * The same expressions, with each repeated part wrapped so that its occurrences share a value.
   */
  static List<Expr> share(List<Expr> exprs) {
    var printer = new Printer(Schema.UNKNOWN);
    var counts = new HashMap<String, Integer>();
    var repeated = new HashMap<String, Shared>();
    for (Expr expr : exprs) {
      count(expr, printer, counts);
    }
    return counts.containsValue(2) ? wrap(exprs, printer, counts, repeated) : exprs;
  }

  private static void count(Expr expr, Printer printer, Map<String, Integer> counts) {
    if (expr.children().isEmpty()) {
      return;
    }
    String text = identity(expr, printer);
    boolean seen = counts.containsKey(text) && Exprs.isDeterministic(expr);
    counts.put(text, seen ? 2 : 1);
    if (!seen) {
      for (Expr child : expr.children()) {
        count(child, printer, counts);
      }
    }
  }

  private static List<Expr> wrap(
      List<Expr> exprs,
      Printer printer,
      Map<String, Integer> counts,
      Map<String, Shared> repeated) {
    var wrapped = new ArrayList<Expr>();
    for (Expr expr : exprs) {
      String text = expr.children().isEmpty() ? "" : identity(expr, printer);
      Expr result = text.isEmpty() ? expr : repeated.get(text);
      if (result == null) {
        result = expr.withChildren(wrap(expr.children(), printer, counts, repeated));
        if (counts.getOrDefault(text, 0) == 2) {
          var shared = new Shared(result);
          repeated.put(text, shared);
          result = shared;
        }
      }
      wrapped.add(result);
    }
    return wrapped;
  }

  /** The type is part of it because a call may print the same for two of its overloads. */
  private static String identity(Expr expr, Printer printer) {
    return expr.type() + " " + printer.print(expr);
  }

  @Override
  public Type type() {
    return expr.type();
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    return rows.memo(this, () -> expr.evaluate(rows, context));
  }

  @Override
  public String print(Printer printer) {
    return expr.print(printer);
  }

  @Override
  public Precedence precedence() {
    return expr.precedence();
  }

  @Override
  public List<Expr> children() {
    return List.of(expr);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return children.get(0);
  }
}

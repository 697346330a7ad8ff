package pigpipe.expr;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.LongVector;
import pigpipe.data.Rows;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Walks, rewrites and evaluates expressions. */
public final class Exprs {
  private Exprs() {}

  public static List<Vector> evaluate(List<Expr> exprs, Batch rows, Context context) {
    var values = new ArrayList<Vector>(exprs.size());
    for (Expr expr : exprs) {
      values.add(expr.evaluate(rows, context));
    }
    return values;
  }

  /** The rows for which a condition is true. */
  public static int[] select(Expr condition, Batch rows, Context context) {
    if (!(condition instanceof Logical all) || all.operator() != Logical.Operator.AND) {
      return ((LongVector) condition.evaluate(rows, context)).rowsThatAre(true);
    }
    int[] selected = select(all.operands().get(0), rows, context);
    for (Expr operand : all.operands().subList(1, all.operands().size())) {
      selected = Rows.take(selected, select(operand, rows.keep(selected), context));
    }
    return selected;
  }

  /** Replaces the outermost parts for which {@code replacement} gives an expression. */
  public static Expr replace(Expr expr, Replacement replacement) {
    Expr replaced = replacement.of(expr);
    if (replaced != null) {
      return replaced;
    }
    return expr.children().isEmpty()
        ? expr
        : expr.withChildren(replace(expr.children(), replacement));
  }

  public static List<Expr> replace(List<Expr> exprs, Replacement replacement) {
    var replaced = new ArrayList<Expr>(exprs.size());
    for (Expr expr : exprs) {
      replaced.add(replace(expr, replacement));
    }
    return replaced;
  }

  /** Visits the expression and all its parts that are evaluated on the same rows. */
  public static void visit(Expr expr, Consumer<Expr> visitor) {
    visitor.accept(expr);
    for (Expr child : expr.children()) {
      visit(child, visitor);
    }
  }

  /** Whether any part, also inside nested operators, passes the test. */
  public static boolean any(Expr expr, Predicate<Expr> test) {
    return test.test(expr) || any(expr.children(), test) || any(expr.inner(), test);
  }

  public static boolean any(List<Expr> exprs, Predicate<Expr> test) {
    for (Expr expr : exprs) {
      if (any(expr, test)) {
        return true;
      }
    }
    return false;
  }

  public static boolean isDeterministic(Expr expr) {
    return !any(expr, part -> !part.isDeterministic());
  }

  /** The relations that the expressions read as scalars. */
  public static Set<String> scalars(List<Expr> exprs) {
    var relations = new LinkedHashSet<String>();
    for (Expr expr : exprs) {
      if (expr instanceof Scalar scalar) {
        relations.add(scalar.relation());
      }
      relations.addAll(scalars(expr.children()));
      relations.addAll(scalars(expr.inner()));
    }
    return relations;
  }

  /** Whether the expression reads a column, alone or within a range. */
  public static boolean uses(Expr expr, int column) {
    if (expr instanceof Column used) {
      return used.index() == column;
    }
    if (expr instanceof ColumnRange range) {
      return range.from() <= column && column < range.to();
    }
    for (Expr child : expr.children()) {
      if (uses(child, column)) {
        return true;
      }
    }
    return false;
  }

  /** What {@code *} means as a key: every column, or without a schema the row as one tuple. */
  public static List<Expr> wholeRow(Schema row) {
    var columns = new ArrayList<Expr>();
    for (int i = 0; i < row.size(); i++) {
      columns.add(Column.of(row, i));
    }
    return row.isKnown() ? columns : List.of(ColumnRange.ALL);
  }

  public static List<Type> types(List<Expr> exprs) {
    var types = new ArrayList<Type>(exprs.size());
    for (Expr expr : exprs) {
      types.add(expr.type());
    }
    return types;
  }

  /** Gives what to put in an expression's place, or null to look inside it. */
  @FunctionalInterface
  public interface Replacement {
    @Nullable Expr of(Expr expr);
  }
}

package pigpipe.expr;

import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.type.Schema;

/** Prints expressions over rows of one schema, naming columns where a name is unambiguous. */
public final class Printer {
  private final Schema row;
  private final @Nullable Printer enclosing;

  public Printer(Schema row) {
    this(row, null);
  }

  private Printer(Schema row, @Nullable Printer enclosing) {
    this.row = row;
    this.enclosing = enclosing;
  }

  public Schema row() {
    return row;
  }

  /** The printer for the tuples of a bag in this row. */
  public Printer inside(Schema members) {
    return new Printer(members, this);
  }

  public Printer enclosing() {
    return Objects.requireNonNull(enclosing);
  }

  public String print(Expr expr) {
    return expr.print(this);
  }

  /** In parentheses, unless the expression binds at least this tightly. */
  public String atLeast(Precedence needed, Expr expr) {
    return expr.precedence().compareTo(needed) < 0 ? "(" + print(expr) + ")" : print(expr);
  }

  /** In parentheses, unless the expression binds more tightly than this. */
  public String above(Precedence level, Expr expr) {
    return expr.precedence().compareTo(level) <= 0 ? "(" + print(expr) + ")" : print(expr);
  }

  public String list(List<Expr> exprs) {
    var text = new StringJoiner(", ");
    for (Expr expr : exprs) {
      text.add(print(expr));
    }
    return text.toString();
  }
}

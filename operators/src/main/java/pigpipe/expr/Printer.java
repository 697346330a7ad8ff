package pigpipe.expr;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Tuple;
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

  /**
   * The printer for the row that holds the bag; by position if this printer did not come from it.
   */
  public Printer enclosing() {
    return enclosing != null ? enclosing : new Printer(Schema.UNKNOWN);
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

  /** The keys of a GROUP or JOIN. */
  public String keys(List<Expr> keys) {
    boolean looksLikeList =
        keys.size() == 1
            && keys.get(0) instanceof Constant constant
            && constant.value() instanceof Tuple;
    return looksLikeList ? "(" + list(keys) + ")" : list(keys);
  }

  /** Some fields of a tuple or bag. */
  public String members(Expr container, List<Integer> columns) {
    var names = columns.size() == 1 ? new StringJoiner("") : new StringJoiner(", ", "(", ")");
    for (int column : columns) {
      names.add(container.type().members().reference(column));
    }
    return atLeast(Precedence.PRIMARY, container) + "." + names;
  }
}

package pigpipe.expr;

import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import pigpipe.data.Batch;
import pigpipe.data.LongVector;
import pigpipe.data.Rows;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.type.Type;

/** AND or OR in three-valued logic. An operand is evaluated only for rows that are still open. */
public record Logical(Operator operator, List<Expr> operands) implements Expr {
  /** The two connectives. */
  public enum Operator {
    AND,
    OR
  }

  /** The connective of one or more conditions. */
  public static Expr of(Operator operator, List<Expr> operands) {
    return operands.size() == 1 ? operands.get(0) : new Logical(operator, List.copyOf(operands));
  }

  @Override
  public Type type() {
    return Type.BOOLEAN;
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    long decisive = operator == Operator.AND ? 0 : 1;
    long[] results = new long[rows.size()];
    Arrays.fill(results, 1 - decisive);
    boolean[] nulls = new boolean[rows.size()];
    int[] open = Rows.range(0, rows.size());
    for (int i = 0; i < operands.size() && open.length > 0; i++) {
      var operand = (LongVector) operands.get(i).evaluate(rows.keep(open), context);
      open = decide(operand, open, decisive, results, nulls);
    }
    return new LongVector(Type.BOOLEAN, results, nulls);
  }

  @Override
  public String print(Printer printer) {
    var text = new StringJoiner(" " + operator + " ");
    for (Expr operand : operands) {
      text.add(printer.above(precedence(), operand));
    }
    return text.toString();
  }

  @Override
  public Precedence precedence() {
    return operator == Operator.AND ? Precedence.AND : Precedence.OR;
  }

  @Override
  public List<Expr> children() {
    return operands;
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Logical(operator, children);
  }

  /** Settles the rows where the operand is decisive, and returns the others. */
  private static int[] decide(
      LongVector operand, int[] open, long decisive, long[] results, boolean[] nulls) {
    long[] values = operand.values();
    int[] stillOpen = new int[open.length];
    int count = 0;
    for (int i = 0; i < open.length; i++) {
      int row = open[i];
      if (operand.isNull(i)) {
        nulls[row] = true;
        stillOpen[count++] = row;
      } else {
        results[row] = values[i];
        nulls[row] = nulls[row] && values[i] != decisive;
        stillOpen[count] = row;
        count += (int) (values[i] ^ decisive);
      }
    }
    return Arrays.copyOf(stillOpen, count);
  }
}

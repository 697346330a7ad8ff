package pigpipe.expr;

import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.data.LongVector;
import pigpipe.data.Rows;
import pigpipe.data.Vector;
import pigpipe.engine.Context;
import pigpipe.error.Failure;
import pigpipe.type.Type;

/**
 * Whether the whole of a text matches a regular expression.
 *
 * @param compiled the pattern, if it is a constant
 */
public record Matches(Expr text, Expr pattern, @Nullable TextPattern compiled) implements Expr {
  public static Matches of(Expr text, Expr pattern) {
    return new Matches(
        text,
        pattern,
        pattern instanceof Constant constant && constant.value() instanceof String regex
            ? TextPattern.of(regex)
            : null);
  }

  @Override
  public Type type() {
    return Type.BOOLEAN;
  }

  @Override
  public Vector evaluate(Batch rows, Context context) {
    var texts = (BytesVector) text.evaluate(rows, context);
    long[] results = new long[rows.size()];
    if (compiled != null) {
      IntPredicate matches = compiled.over(texts);
      for (int row = 0; row < results.length; row++) {
        results[row] = matches.test(row) ? 1 : 0;
      }
      return new LongVector(Type.BOOLEAN, results, texts.nulls());
    }
    var patterns = (BytesVector) pattern.evaluate(rows, context);
    IntPredicate matches = null;
    for (int row = 0; row < results.length; row++) {
      if (matches == null || !patterns.equal(row, patterns, row - 1)) {
        try {
          matches = TextPattern.of(patterns.string(row)).over(texts);
        } catch (Failure wrong) {
          throw context.failure(rows, row, String.valueOf(wrong.getMessage()));
        }
      }
      results[row] = matches.test(row) ? 1 : 0;
    }
    return new LongVector(Type.BOOLEAN, results, Rows.either(texts.nulls(), patterns.nulls()));
  }

  @Override
  public String print(Printer printer) {
    return printer.above(Precedence.COMPARISON, text)
        + " MATCHES "
        + printer.above(Precedence.COMPARISON, pattern);
  }

  @Override
  public Precedence precedence() {
    return Precedence.COMPARISON;
  }

  @Override
  public List<Expr> children() {
    return List.of(text, pattern);
  }

  @Override
  public Expr withChildren(List<Expr> children) {
    return new Matches(children.get(0), children.get(1), compiled);
  }
}

package pigpipe.function;

import pigpipe.data.Batch;
import pigpipe.data.Vectors;
import pigpipe.engine.Context;
import pigpipe.engine.Settings;
import pigpipe.expr.Expr;
import pigpipe.syntax.Dialect;
import pigpipe.syntax.Resolver;
import pigpipe.syntax.Scope;
import pigpipe.syntax.Span;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Field;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/** Evaluates expressions of constants. */
public final class Evaluation {
  private Evaluation() {}

  static Expr bind(String text) {
    return new Resolver(Scope.of(Schema.of(new Field("a", Type.INT)), Dialect.PIG))
        .expression(Span.of("test", text));
  }

  static String valueOf(Expr expr) {
    Batch row = Batch.of(Vectors.repeat(Type.INT, 1, 1));
    Object value = expr.evaluate(row, Context.alone(Settings.forScripts())).get(0);
    return value == null ? "null" : ValuePrinter.print(value);
  }

  static String valueOf(String text) {
    return valueOf(bind(text));
  }
}

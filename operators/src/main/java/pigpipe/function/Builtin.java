package pigpipe.function;

import pigpipe.expr.Expr;

/**
 * A built-in function and its help.
 *
 * @param signature as in "SUBSTRING(text, start, stop): chararray"
 * @param example an expression that uses it
 */
public record Builtin(
    String name, String signature, String summary, String example, Binder binder) {
  /** Checks a call's argument types and builds its expression, with any casts that it needs. */
  @FunctionalInterface
  public interface Binder {
    Expr bind(Invocation call);
  }
}

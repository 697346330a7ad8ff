package pigpipe.expr;

/** How tightly an expression binds, loosest first. */
public enum Precedence {
  OR,
  AND,
  NOT,
  COMPARISON,
  SUM,
  PRODUCT,
  UNARY,
  PRIMARY
}

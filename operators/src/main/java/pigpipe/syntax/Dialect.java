package pigpipe.syntax;

/** The rules by which names and untyped fields are resolved. */
public enum Dialect {
  /** Apache Pig's rules: for scripts, and for commands with {@code --pig}. */
  PIG,

  /** For commands typed by hand: untyped numbers are exact, and letter case is forgiven. */
  HAND
}

package pigpipe.syntax;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.expr.Expr;
import pigpipe.function.Invocation;
import pigpipe.type.Schema;

/** What the names in an expression can mean. */
public final class Scope {
  private final Schema row;
  private final Dialect dialect;
  private final Script script;
  private final List<List<Expr>> groupKeys;

  /** Finds the functions in users' code. */
  @FunctionalInterface
  public interface UserFunctions {
    /** The bound call; null if the users' code has no such function. */
    @Nullable Expr bind(Invocation call);
  }

  /** What the statements around an expression have declared. */
  record Script(
      Map<String, Schema> relations,
      Map<String, FunctionSpec> aliases,
      @Nullable UserFunctions functions,
      @Nullable Consumer<Failure> warnings) {}

  private Scope(Schema row, Dialect dialect, Script script, List<List<Expr>> groupKeys) {
    this.row = row;
    this.dialect = dialect;
    this.script = script;
    this.groupKeys = groupKeys;
  }

  public static Scope of(Schema row, Dialect dialect) {
    return new Scope(row, dialect, new Script(Map.of(), Map.of(), null, null), List.of());
  }

  /** The same declarations over other rows, which are not grouped. */
  public Scope over(Schema other) {
    return new Scope(other, dialect, script, List.of());
  }

  /** Adds the relations that can be used as scalars. */
  public Scope withRelations(Map<String, Schema> relations) {
    return with(new Script(relations, script.aliases, script.functions, script.warnings));
  }

  /** Adds the names that DEFINE gave to functions. */
  public Scope withAliases(Map<String, FunctionSpec> aliases) {
    return with(new Script(script.relations, aliases, script.functions, script.warnings));
  }

  /** Adds functions that are looked for before the built-in ones. */
  public Scope withUserFunctions(UserFunctions functions) {
    return with(new Script(script.relations, script.aliases, functions, script.warnings));
  }

  public Scope withWarnings(Consumer<Failure> warnings) {
    return with(new Script(script.relations, script.aliases, script.functions, warnings));
  }

  /**
   * Says that the row is a key and a bag for each input. By hand, an input's columns can then be
   * named directly.
   *
   * @param keys the key expressions of each input; empty lists for GROUP ALL
   */
  public Scope grouped(List<List<Expr>> keys) {
    return byHand() ? new Scope(row, dialect, script, keys) : this;
  }

  public Schema row() {
    return row;
  }

  public Dialect dialect() {
    return dialect;
  }

  boolean byHand() {
    return dialect == Dialect.HAND;
  }

  Script script() {
    return script;
  }

  /** Empty unless the inputs' columns can be named directly. */
  List<List<Expr>> groupKeys() {
    return groupKeys;
  }

  void warn(Failure warning) {
    if (script.warnings != null) {
      script.warnings.accept(warning);
    }
  }

  private Scope with(Script other) {
    return new Scope(row, dialect, other, groupKeys);
  }
}

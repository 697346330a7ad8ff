package pigpipe.syntax;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.expr.Printer;
import pigpipe.function.Invocation;
import pigpipe.type.Kind;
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
      @Nullable Consumer<Failure> warnings,
      @Nullable Consumer<Failure> advice) {}

  private Scope(Schema row, Dialect dialect, Script script, List<List<Expr>> groupKeys) {
    this.row = row;
    this.dialect = dialect;
    this.script = script;
    this.groupKeys = groupKeys;
  }

  public static Scope of(Schema row, Dialect dialect) {
    return new Scope(row, dialect, new Script(Map.of(), Map.of(), null, null, null), List.of());
  }

  /** The same declarations over other rows, which are not grouped. */
  public Scope over(Schema other) {
    return new Scope(other, dialect, script, List.of());
  }

  /** Adds the relations that can be used as scalars. */
  public Scope withRelations(Map<String, Schema> relations) {
    return with(
        new Script(relations, script.aliases, script.functions, script.warnings, script.advice));
  }

  /** Adds the names that DEFINE gave to functions. */
  public Scope withAliases(Map<String, FunctionSpec> aliases) {
    return with(
        new Script(script.relations, aliases, script.functions, script.warnings, script.advice));
  }

  /** Adds functions that are looked for before the built-in ones. */
  public Scope withUserFunctions(UserFunctions functions) {
    return with(
        new Script(script.relations, script.aliases, functions, script.warnings, script.advice));
  }

  public Scope withWarnings(Consumer<Failure> warnings) {
    return with(
        new Script(script.relations, script.aliases, script.functions, warnings, script.advice));
  }

  /** Adds a listener for what is legal and often meant, but also a common mistake. */
  public Scope withAdvice(Consumer<Failure> advice) {
    return with(
        new Script(script.relations, script.aliases, script.functions, script.warnings, advice));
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

  /** The cast by which Pig drops the fraction of an untyped field that meets a whole constant. */
  void adviseOnFraction(Expr field, Expr other, Place place) {
    if (script.advice != null
        && field.type().is(Kind.BYTEARRAY)
        && other instanceof Constant constant
        && (constant.value() instanceof Integer || constant.value() instanceof Long)) {
      String text = new Printer(row).print(field);
      script.advice.accept(
          place
              .error(
                  text
                      + " has no type, so it is read as "
                      + Binder.withArticle(other.type())
                      + " here, and 80.5 would be 80")
              .hint("Write " + constant.value() + ".0, or give " + text + " a type."));
    }
  }

  void adviseOnOrder(Expr key, Place place) {
    if (script.advice != null && key.type().is(Kind.BYTEARRAY)) {
      String text = new Printer(row).print(key);
      script.advice.accept(
          place
              .error(text + " has no type, so it sorts as text, with 10 before 9")
              .hint("Give it a type where it is loaded, such as double or chararray."));
    }
  }

  private Scope with(Script other) {
    return new Scope(row, dialect, other, groupKeys);
  }
}

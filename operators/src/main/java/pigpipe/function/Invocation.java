package pigpipe.function;

import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.expr.Call;
import pigpipe.expr.Cast;
import pigpipe.expr.Casts;
import pigpipe.expr.Constant;
import pigpipe.expr.Expr;
import pigpipe.type.Kind;
import pigpipe.type.Names;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * A call as it was written, with its arguments resolved.
 *
 * @param settings the constructor arguments that DEFINE gave
 * @param row the schema that the arguments refer to
 * @param byHand whether untyped fields are exact numbers, or follow Pig's rules
 */
public record Invocation(
    String name, List<String> settings, List<Expr> arguments, Schema row, boolean byHand) {
  /** The name as it prints: with its constructor arguments, if there are any. */
  public String printedName() {
    var text = new StringJoiner(", ", name + "(", ")").setEmptyValue(name);
    for (String setting : settings) {
      text.add(Names.literal(setting));
    }
    return text.toString();
  }

  /** The error for arguments that the function does not take; {@code takes} says what it does. */
  public Failure mismatch(String takes) {
    var given = new StringJoiner(", ", "(", ")");
    for (Expr argument : arguments) {
      given.add(argument.type().describe());
    }
    return Failure.usage(name + " takes " + takes + ", but was given " + given);
  }

  public int size() {
    return arguments.size();
  }

  public Expr argument(int index) {
    return arguments.get(index);
  }

  public Type type(int index) {
    return arguments.get(index).type();
  }

  /** The value of an argument if it is a constant, and else null. */
  public @Nullable Object constant(int index) {
    return index < size() && argument(index) instanceof Constant constant ? constant.value() : null;
  }

  /** A constructor argument, or the default if there are not that many. */
  public String setting(int index, String otherwise) {
    return index < settings.size() ? settings.get(index) : otherwise;
  }

  /** An argument as a value of another type. */
  public Expr cast(int index, Type type) {
    if (type(index).is(Kind.NULL)) {
      return new Constant(null, type);
    }
    return constant(index) instanceof Number number && type.kind().isNumber()
        ? new Constant(Casts.cast(number, type), type)
        : Cast.of(argument(index), type, row);
  }

  public Invocation withArguments(List<Expr> others) {
    return new Invocation(name, settings, others, row, byHand);
  }

  /** The call, computed by a kernel that sees every row. */
  public Call computedBy(Type type, Call.Kernel kernel) {
    return new Call(printedName(), arguments, type, kernel, true);
  }

  /** The call, null where any argument is, and computed by the kernel for the other rows. */
  public Call strict(Type type, Call.Kernel kernel) {
    var all = new BitSet();
    all.set(0, size());
    return computedBy(type, Kernels.skippingNulls(type, all, kernel));
  }

  /** The call, computed from the boxed arguments of each row, nulls included. */
  public Call byRow(Type type, Kernels.RowFunction function) {
    return computedBy(type, Kernels.byRow(name, type, function));
  }

  /**
   * The call, null where any argument is, and computed from the boxed arguments of the other rows.
   */
  public Call strictByRow(Type type, Function<Object[], @Nullable Object> function) {
    return strict(type, Kernels.byRow(name, type, function::apply));
  }

  /** A constructor argument that is a whole number. */
  public long number(int index, long otherwise) {
    String text = setting(index, Long.toString(otherwise));
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException notANumber) {
      throw Failure.usage(
          name + " needs a whole number in DEFINE, but was given " + Names.literal(text));
    }
  }

  /** A call whose bags may be larger than memory; null where its first argument is. */
  public Call bagByRow(Type type, BagWriter.Generator generator) {
    return computedBy(type, BagWriter.kernel(name, type, generator));
  }

  /** A constructor argument without which the function cannot work; {@code what} describes it. */
  public String requiredSetting(int index, String what) {
    if (index >= settings.size()) {
      throw Failure.usage(name + " needs " + what)
          .hint("Give it in a DEFINE, as in DEFINE f " + name + "('...');");
    }
    return settings.get(index);
  }

  public Invocation withName(String other) {
    return new Invocation(other, settings, arguments, row, byHand);
  }
}

package pigpipe.function;

import java.util.List;
import java.util.StringJoiner;
import pigpipe.error.Failure;
import pigpipe.expr.Expr;
import pigpipe.type.Names;
import pigpipe.type.Schema;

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
}

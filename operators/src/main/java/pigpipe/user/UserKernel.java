package pigpipe.user;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Bag;
import pigpipe.data.Batch;
import pigpipe.data.Tuple;
import pigpipe.data.Vector;
import pigpipe.data.Vectors;
import pigpipe.engine.Context;
import pigpipe.expr.Call;
import pigpipe.expr.ColumnRange;
import pigpipe.expr.Expr;
import pigpipe.function.Invocation;
import pigpipe.text.BadValues;
import pigpipe.text.ValuePrinter;
import pigpipe.type.Field;
import pigpipe.type.Kind;
import pigpipe.type.Names;
import pigpipe.type.Schema;
import pigpipe.type.Type;

/**
 * Calls a function of the user's. Such code may keep state and is seldom safe for threads, so it
 * sees one batch at a time, in the order of the input, as it would in a task of Pig's.
 */
public record UserKernel(String name, Type type, Luggage luggage, Body body)
    implements Call.Kernel, Luggage.Carrier {
  private static final int SHOWN = 200;

  /** Gives a boxed value for each row, or throws a {@link UserError}. */
  @FunctionalInterface
  public interface Body {
    List<@Nullable Object> call(Batch arguments, Context context);
  }

  /** A call whose value has the name and the type of {@code result}. */
  public static Call bind(Invocation call, Field result, Luggage luggage, Body body) {
    var kernel = new UserKernel(call.name(), result.type(), luggage, body);
    return new Call(
        call.printedName(), call.arguments(), result.type(), kernel, false, result.name());
  }

  /** By hand, where columns seldom have types, untyped fields reach the user's code as text. */
  public static Invocation withTextByHand(Invocation call) {
    var arguments = new ArrayList<Expr>();
    for (int i = 0; i < call.size(); i++) {
      arguments.add(
          call.byHand() && call.type(i).is(Kind.BYTEARRAY)
              ? call.cast(i, Type.CHARARRAY)
              : call.argument(i));
    }
    return call.withArguments(arguments);
  }

  /** The names and types of a call's arguments; unknown if their number varies. */
  public static Schema schemaOf(Invocation call) {
    if (call.arguments().stream().anyMatch(ColumnRange.class::isInstance)) {
      return Schema.UNKNOWN;
    }
    return Schema.of(
        call.arguments().stream()
            .map(argument -> new Field(argument.name(call.row()), argument.type()))
            .toList());
  }

  /** What a declared schema means for a function's value: several fields are a tuple. */
  public static Field resultOf(Schema declared) {
    return declared.size() > 1 ? new Field(null, Type.tuple(declared)) : declared.field(0);
  }

  @Override
  public Vector apply(Batch arguments, Context context) {
    if (arguments.size() == 0) {
      return Vectors.repeat(type, null, 0);
    }
    context.worker().awaitTurn();
    List<@Nullable Object> values;
    try {
      values = UserOutput.toStderr(() -> body.call(arguments, context));
    } catch (UserError error) {
      throw context.failure(
          arguments,
          error.row(),
          name + " failed on " + shown(arguments.row(error.row())) + ": " + error.getMessage());
    }
    BadValues bad =
        context.settings().lenient()
            ? context.badValues(arguments, name)
            : (row, text, wanted) -> {
              throw context
                  .failure(
                      arguments,
                      row,
                      name + " returned " + Names.literal(text) + " where it declares " + wanted)
                  .hint("Correct the function, or pass --lenient to take such values as null.");
            };
    return Vectors.compute(
        type, arguments.size(), row -> Results.fit(values.get(row), type, bad, row));
  }

  private static String shown(Tuple arguments) {
    var text = new StringJoiner(",", "(", ")");
    for (int i = 0; i < arguments.size(); i++) {
      Object value = arguments.get(i);
      text.add(
          value instanceof Bag bag && bag.size() > SHOWN
              ? "{" + bag.size() + " tuples}"
              : ValuePrinter.print(value));
    }
    return text.length() <= SHOWN ? text.toString() : text.toString().substring(0, SHOWN) + "...";
  }
}

package pigpipe.function;

import java.util.HashMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Batch;
import pigpipe.data.BytesVector;
import pigpipe.engine.Context;
import pigpipe.error.Failure;
import pigpipe.text.regex.ByteMatcher;
import pigpipe.text.regex.Regex;
import pigpipe.type.Names;

/** The regular expression in a call's second argument, to be matched against its first. */
public final class PatternArgument {
  private final String function;
  private final boolean tolerant;
  private final @Nullable Regex constant;

  /**
   * @param tolerant whether a malformed expression gives null, rather than an error
   */
  public PatternArgument(Invocation call, boolean tolerant) {
    this.function = call.name();
    this.tolerant = tolerant && !call.byHand();
    this.constant = call.constant(1) instanceof String expression ? compile(expression) : null;
  }

  /** The matchers for one batch: each row's is set to its text, or null if its result is null. */
  public IntFunction<@Nullable ByteMatcher> matchers(Batch arguments, Context context) {
    var text = (BytesVector) arguments.column(0);
    if (constant != null) {
      ByteMatcher matcher = constant.matcher();
      return row -> text.isNull(row) ? null : matcher.reset(text, row);
    }
    var expressions = (BytesVector) arguments.column(1);
    var compiled = new HashMap<String, ByteMatcher>();
    return row -> {
      if (text.isNull(row) || expressions.isNull(row)) {
        return null;
      }
      try {
        return compiled
            .computeIfAbsent(expressions.string(row), key -> Regex.compileQuickly(key).matcher())
            .reset(text, row);
      } catch (PatternSyntaxException malformed) {
        if (!tolerant) {
          throw Kernels.failure(function, describe(malformed), arguments, row, context);
        }
        context.note(
            function + ": not a regular expression, made null",
            arguments,
            row,
            expressions.string(row));
        return null;
      }
    };
  }

  private @Nullable Regex compile(String expression) {
    try {
      return checked(function, () -> Regex.compile(expression));
    } catch (Failure malformed) {
      if (tolerant) {
        return null;
      }
      throw malformed;
    }
  }

  /** Compiles an expression that the script gives; a malformed one is the script's error. */
  public static <T> T checked(String function, Supplier<T> compiler) {
    try {
      return compiler.get();
    } catch (PatternSyntaxException malformed) {
      throw Failure.usage(function + ": " + describe(malformed))
          .hint("To match a character such as ( or * itself, put two backslashes before it.");
    }
  }

  private static String describe(PatternSyntaxException malformed) {
    return Names.literal(malformed.getPattern())
        + " is not a regular expression: "
        + malformed.getDescription();
  }
}

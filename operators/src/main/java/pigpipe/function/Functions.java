package pigpipe.function;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.error.Failure;
import pigpipe.error.Suggestions;
import pigpipe.expr.Expr;

/** Finds built-in functions. A family's table is built only when a search reaches it. */
public final class Functions {
  /** In order of how often scripts use them. */
  private enum Family {
    AGGREGATES;

    List<Builtin> functions() {
      return switch (this) {
        case AGGREGATES -> AggregateFunctions.ALL;
      };
    }
  }

  private Functions() {}

  /** Binds a call, or fails with the nearest name. The caller adds the position. */
  public static Expr bind(Invocation call) {
    Builtin function = find(call.name());
    if (function == null) {
      List<String> names = all().stream().map(Builtin::name).toList();
      throw Failure.usage("there is no function " + call.name())
          .hint(Suggestions.didYouMean(call.name(), names));
    }
    return function.binder().bind(call);
  }

  public static @Nullable Builtin find(String name) {
    for (Family family : Family.values()) {
      for (Builtin function : family.functions()) {
        if (function.name().equals(name)) {
          return function;
        }
      }
    }
    return null;
  }

  public static List<Builtin> all() {
    var all = new ArrayList<Builtin>();
    for (Family family : Family.values()) {
      all.addAll(family.functions());
    }
    return all;
  }
}

package pigpipe.function;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.expr.Expr;

/**
 * A built-in function and its help.
 *
 * @param prefix the package under which it is also known, with its last dot; may be empty
 * @param forms its {@link Signature}s, with semicolons between them
 * @param example an expression that uses it
 * @param result how the example's value prints; null if that varies
 * @param home the class that holds its methods
 */
public record Builtin(
    String prefix,
    String name,
    String forms,
    String summary,
    String example,
    @Nullable String result,
    Class<?> home) {
  public List<String> signatures() {
    var signatures = new ArrayList<String>();
    for (String form : forms.split(";", -1)) {
      signatures.add(form.strip());
    }
    return signatures;
  }

  boolean isCalled(String wanted) {
    return wanted.endsWith(name)
        && (wanted.length() == name.length() || wanted.equals(prefix + name));
  }

  Expr bind(Invocation call) {
    var signatures = new ArrayList<Signature>();
    for (String text : signatures()) {
      signatures.add(Signature.parse(text));
    }
    Signature signature = Signature.choose(signatures, call);
    Invocation cast = signature.cast(call);
    return Implementation.find(home, name, cast).bind(cast, signature);
  }
}

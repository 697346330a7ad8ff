package pigpipe.function;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A table of related functions. It holds only strings, so that it costs nothing at start-up: a
 * function's code is the static method of the same name, apart from case and underscores, in the
 * family's class. {@link Implementation} lists the shapes that such a method may have.
 */
public final class Family {
  /** Where Pig keeps its own functions. */
  public static final String PIG = "org.apache.pig.builtin.";

  /** Where piggybank keeps its functions. */
  public static final String PIGGYBANK = "org.apache.pig.piggybank.evaluation.";

  private final String title;
  private final List<Builtin> functions = new ArrayList<>();
  private Class<?> home;
  private String prefix;

  public Family(String title, String prefix, Class<?> home) {
    this.title = title;
    this.prefix = prefix;
    this.home = home;
  }

  /** Gives the package and the class of the functions that are added next. */
  public Family then(String nextPrefix, Class<?> nextHome) {
    prefix = nextPrefix;
    home = nextHome;
    return this;
  }

  /** Adds a function; {@link Builtin} describes the arguments. */
  public Family add(String forms, String summary, String example, @Nullable String result) {
    String name = forms.substring(0, forms.indexOf('('));
    functions.add(new Builtin(prefix, name, forms, summary, example, result, home));
    return this;
  }

  public String title() {
    return title;
  }

  public List<Builtin> functions() {
    return Collections.unmodifiableList(functions);
  }

  boolean has(String name) {
    return functions.stream().anyMatch(function -> function.name().equals(name));
  }
}

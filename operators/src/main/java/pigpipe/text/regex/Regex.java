package pigpipe.text.regex;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A compiled regular expression. Threads may share it; each needs a matcher of its own. */
public final class Regex {
  private final Pattern pattern;
  private final Step @Nullable [] steps;

  private Regex(Pattern pattern, Step @Nullable [] steps) {
    this.pattern = pattern;
    this.steps = steps;
  }

  /**
   * For an expression that will see many rows.
   *
   * @throws PatternSyntaxException if it is malformed
   */
  public static Regex compile(String expression) {
    return new Regex(Pattern.compile(expression), StepReader.read(expression));
  }

  /** For an expression that may see only one row: quicker to compile, and slower to match. */
  public static Regex compileQuickly(String expression) {
    return new Regex(Pattern.compile(expression), null);
  }

  public ByteMatcher matcher() {
    return new ByteMatcher(pattern.matcher(""), steps);
  }
}

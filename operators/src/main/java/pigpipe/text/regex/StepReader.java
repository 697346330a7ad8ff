package pigpipe.text.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a valid regular expression as {@link Step}s, if it is simple enough. */
final class StepReader {
  private static final int ASCII = 128;

  /** The matcher may use a stack frame for each step. */
  private static final int MAX_STEPS = 500;

  private final String text;
  private final List<Step> steps = new ArrayList<>();
  private final StringBuilder literal = new StringBuilder();

  /** The number of each open group; 0 for one that does not capture. */
  private final Deque<Integer> openGroups = new ArrayDeque<>();

  private int groups;
  private int at;

  private StepReader(String text) {
    this.text = text;
  }

  static Step @Nullable [] read(String expression) {
    var reader = new StepReader(expression);
    while (reader.at < expression.length()) {
      if (!reader.step() || reader.steps.size() > MAX_STEPS) {
        return null;
      }
    }
    reader.endLiteral();
    return withoutNeedlessBacktracking(reader.steps.toArray(new Step[0]));
  }

  private static Step[] withoutNeedlessBacktracking(Step[] steps) {
    Step next = null;
    for (int i = steps.length - 1; i >= 0; i--) {
      Step step = steps[i];
      if (step.action() == Step.Action.GREEDY
          && (next == null || step.least() == step.most() || next.excludes(step.members()))) {
        steps[i] = Step.run(Step.Action.POSSESSIVE, step.members(), step.least(), step.most());
      }
      next = step.action() == Step.Action.MARK ? next : step;
    }
    return steps;
  }

  /** A quantifier here follows something other than a character, so it is not simple. */
  private boolean step() {
    int start = at;
    char c = text.charAt(at++);
    return switch (c) {
      case '|', '*', '+', '?', '{' -> false;
      case '^' -> add(Step.position(Step.Action.START, 0));
      case '$' -> add(Step.position(Step.Action.END, 0));
      case '(' -> open();
      case ')' -> {
        int group = openGroups.pop();
        yield group == 0 || add(Step.position(Step.Action.MARK, 2 * group + 1));
      }
      case '[' -> skipClass() && run(start);
      case '\\' ->
          skipEscape() && (Character.isLetter(text.charAt(at - 1)) ? run(start) : character(start));
      case '.' -> run(start);
      default -> !Character.isSurrogate(c) && character(start);
    };
  }

  private boolean open() {
    if (text.startsWith("?:", at)) {
      at += 2;
      openGroups.push(0);
      return true;
    }
    openGroups.push(++groups);
    return add(Step.position(Step.Action.MARK, 2 * groups));
  }

  private boolean character(int start) {
    char c = text.charAt(at - 1);
    if (at < text.length() && "*+?{".indexOf(text.charAt(at)) >= 0) {
      return c < ASCII && run(start);
    }
    literal.append(c);
    return true;
  }

  private boolean skipEscape() {
    char c = text.charAt(at++);
    return c < ASCII && (!Character.isLetterOrDigit(c) || "dDsSwWtnrf".indexOf(c) >= 0);
  }

  private boolean skipClass() {
    // A bracket that comes first is a member.
    at += text.startsWith("^", at) ? 1 : 0;
    for (int first = at; at == first || text.charAt(at) != ']'; ) {
      char c = text.charAt(at++);
      if (c == '[' || c == '&' || c >= ASCII || (c == '\\' && !skipEscape())) {
        return false;
      }
    }
    at++;
    return true;
  }

  private boolean run(int start) {
    CharacterClass members = CharacterClass.of(text.substring(start, at));
    int least = 1;
    int most = 1;
    if (take('*') || take('+')) {
      least = text.charAt(at - 1) == '+' ? 1 : 0;
      most = Integer.MAX_VALUE;
    } else if (take('?')) {
      least = 0;
    } else if (take('{')) {
      int close = text.indexOf('}', at);
      String[] bounds = text.substring(at, close).split(",", -1);
      String upper = bounds[bounds.length - 1];
      least = Integer.parseInt(bounds[0]);
      most = upper.isEmpty() ? Integer.MAX_VALUE : Integer.parseInt(upper);
      at = close + 1;
    }
    return add(Step.run(take('?') ? Step.Action.LAZY : Step.Action.GREEDY, members, least, most));
  }

  private boolean take(char wanted) {
    boolean found = at < text.length() && text.charAt(at) == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private boolean add(Step step) {
    endLiteral();
    return steps.add(step);
  }

  private void endLiteral() {
    if (!literal.isEmpty()) {
      steps.add(Step.literal(literal.toString().getBytes(UTF_8)));
      literal.setLength(0);
    }
  }
}

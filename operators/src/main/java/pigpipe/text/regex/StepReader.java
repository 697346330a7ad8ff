package pigpipe.text.regex;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a valid regular expression as {@link Step}s, if it is simple enough. */
final class StepReader {
  private static final int ASCII = 128;

  /** The matcher uses a stack frame for each step. */
  private static final int MAX_STEPS = 500;

  private final String text;
  private final List<Step> steps = new ArrayList<>();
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
    return reader.steps.toArray(new Step[0]);
  }

  /** A quantifier here follows something other than a character, so it is not simple. */
  private boolean step() {
    int start = at;
    char c = text.charAt(at++);
    return switch (c) {
      case '|', '*', '+', '?', '{' -> false;
      case '^' -> steps.add(Step.position(Step.Action.START, 0));
      case '$' -> steps.add(Step.position(Step.Action.END, 0));
      case '(' -> {
        openGroups.push(++groups);
        yield steps.add(Step.position(Step.Action.MARK, 2 * groups));
      }
      case ')' -> steps.add(Step.position(Step.Action.MARK, 2 * openGroups.pop() + 1));
      case '[' -> skipClass() && run(membersOf(text.substring(start, at)));
      case '\\' -> skipEscape() && run(membersOf(text.substring(start, at)));
      case '.' -> run(membersOf("."));
      default -> c < ASCII && run(only(c));
    };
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
      if (c == '[' || c == '&' || (c == '\\' && !skipEscape())) {
        return false;
      }
    }
    at++;
    return true;
  }

  private boolean run(boolean[] members) {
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
    return steps.add(
        new Step(take('?') ? Step.Action.LAZY : Step.Action.GREEDY, members, least, most));
  }

  private boolean take(char wanted) {
    boolean found = at < text.length() && text.charAt(at) == wanted;
    at += found ? 1 : 0;
    return found;
  }

  /** Java's own engine says what a class holds, so that the two cannot disagree. */
  private static boolean[] membersOf(String atom) {
    var every = new StringBuilder();
    for (char c = 0; c < ASCII; c++) {
      every.append(c);
    }
    boolean[] members = new boolean[ASCII];
    for (Matcher matcher = Pattern.compile(atom).matcher(every); matcher.find(); ) {
      members[matcher.start()] = true;
    }
    return members;
  }

  private static boolean[] only(char c) {
    boolean[] members = new boolean[ASCII];
    members[c] = true;
    return members;
  }
}

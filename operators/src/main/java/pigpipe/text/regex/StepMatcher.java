package pigpipe.text.regex;

import org.jspecify.annotations.Nullable;
import pigpipe.data.Words;
import pigpipe.text.Utf8;

/** Matches {@link Step}s on UTF-8, trying lengths in the order that Java's engine does. */
final class StepMatcher {
  private final Step[] steps;
  private final int[] marks;

  /** The first step that is not a mark, which says where a match can start. */
  private final @Nullable Step leading;

  private byte[] data = new byte[0];
  private int start;
  private int end;
  private int next;
  private boolean whole;

  /** {@code marks} receives the start and the end of each group. */
  StepMatcher(Step[] steps, int[] marks) {
    this.steps = steps;
    this.marks = marks;
    int first = 0;
    while (first < steps.length && steps[first].action() == Step.Action.MARK) {
      first++;
    }
    leading = first < steps.length ? steps[first] : null;
  }

  void reset(byte[] newData, int newStart, int newEnd) {
    data = newData;
    start = newStart;
    end = newEnd;
    next = newStart;
  }

  boolean matches() {
    whole = true;
    marks[0] = start;
    return match(0, start);
  }

  boolean find() {
    whole = false;
    for (int at = candidate(next); at >= 0; at = candidate(after(at))) {
      if (match(0, at)) {
        marks[0] = at;
        next = marks[1] == at ? after(at) : marks[1];
        return true;
      }
    }
    return false;
  }

  private int after(int at) {
    return at == end ? at + 1 : Utf8.next(data, at);
  }

  /** The next place where the leading step could match; -1 if there is none. */
  private int candidate(int from) {
    Step step = leading;
    if (from > end || step == null) {
      return from > end ? -1 : from;
    }
    if (step.action() == Step.Action.LITERAL) {
      return Words.find(data, from, end, step.literal(), 0, step.least());
    }
    if (step.action() == Step.Action.START) {
      return from == start ? from : -1;
    }
    int at = from;
    while (step.least() > 0 && at < end && !step.members().mayStartWith(data[at])) {
      at++;
    }
    return at;
  }

  private boolean match(int first, int from) {
    int at = from;
    for (int i = first; i < steps.length; i++) {
      Step step = steps[i];
      Step.Action action = step.action();
      if (action == Step.Action.LITERAL) {
        if (end - at < step.least() || !Words.equal(data, at, step.literal(), 0, step.least())) {
          return false;
        }
        at += step.least();
      } else if (action == Step.Action.MARK) {
        marks[step.least()] = at;
      } else if (action == Step.Action.POSSESSIVE) {
        at = longest(step, at);
        if (at < 0) {
          return false;
        }
      } else if (action == Step.Action.GREEDY) {
        return matchGreedily(i, at);
      } else if (action == Step.Action.LAZY) {
        return matchLazily(i, at);
      } else if (action == Step.Action.START ? at != start : !isAtEnd(at)) {
        return false;
      }
    }
    marks[1] = at;
    return !whole || at == end;
  }

  /** The end of a run's longest match; -1 if it has none. */
  private int longest(Step run, int from) {
    if (run.most() == Integer.MAX_VALUE && run.least() <= 1) {
      int stop = run.members().skip(data, from, end);
      return stop - from < run.least() ? -1 : stop;
    }
    int at = from;
    int count = 0;
    for (; count < run.most() && at < end && run.members().holds(data, at); count++) {
      at = Utf8.next(data, at);
    }
    return count < run.least() ? -1 : at;
  }

  private boolean matchGreedily(int index, int from) {
    Step run = steps[index];
    int stop = longest(run, from);
    int shortest = from;
    for (int count = 0; stop >= 0 && count < run.least(); count++) {
      shortest = Utf8.next(data, shortest);
    }
    for (; stop >= shortest; stop--) {
      if ((stop == end || !Utf8.isContinuation(data[stop])) && match(index + 1, stop)) {
        return true;
      }
    }
    return false;
  }

  private boolean matchLazily(int index, int from) {
    Step run = steps[index];
    for (int at = from, count = 0; ; at = Utf8.next(data, at), count++) {
      if (count >= run.least() && match(index + 1, at)) {
        return true;
      }
      if (at == end || count == run.most() || !run.members().holds(data, at)) {
        return false;
      }
    }
  }

  /** A dollar also matches before a line end that ends the text. */
  private boolean isAtEnd(int at) {
    return switch (end - at) {
      case 0 -> true;
      case 1 -> data[at] == '\r' || (data[at] == '\n' && (at == start || data[at - 1] != '\r'));
      default ->
          (end - at == 2 && data[at] == '\r' && data[at + 1] == '\n')
              || CharacterClass.wideLineEnd(data, at) == end - at;
    };
  }
}

package pigpipe.text.regex;

/** Matches {@link Step}s on ASCII bytes, trying lengths in the order that Java's engine does. */
final class StepMatcher {
  private final Step[] steps;
  private final int[] marks;
  private byte[] data = new byte[0];
  private int start;
  private int end;
  private boolean whole;

  /** {@code marks} receives the start and the end of each group. */
  StepMatcher(Step[] steps, int[] marks) {
    this.steps = steps;
    this.marks = marks;
  }

  void reset(byte[] newData, int newStart, int newEnd) {
    data = newData;
    start = newStart;
    end = newEnd;
  }

  boolean matches() {
    whole = true;
    marks[0] = start;
    return match(0, start);
  }

  boolean find(int from) {
    whole = false;
    Step first = steps.length == 0 ? null : steps[0];
    int last = first != null && first.action == Step.Action.START ? start : end;
    boolean[] leading =
        first != null && first.action == Step.Action.GREEDY && first.least > 0
            ? first.members
            : null;
    for (int at = from; at <= last; at++) {
      if ((leading == null || (at < end && leading[data[at]])) && match(0, at)) {
        marks[0] = at;
        return true;
      }
    }
    return false;
  }

  private boolean match(int first, int from) {
    byte[] bytes = data;
    int at = from;
    for (int i = first; i < steps.length; i++) {
      Step step = steps[i];
      if (step.action == Step.Action.GREEDY) {
        boolean[] members = step.members;
        int limit = at + Math.min(step.most, end - at);
        int stop = at;
        while (stop < limit && members[bytes[stop] & 0x7F]) {
          stop++;
        }
        if (stop - at < step.least) {
          return false;
        }
        for (at += step.least; stop > at; stop--) {
          if (match(i + 1, stop)) {
            return true;
          }
        }
      } else if (step.action == Step.Action.MARK) {
        marks[step.least] = at;
      } else if (step.action == Step.Action.LAZY) {
        return matchLazily(i, at);
      } else if (step.action == Step.Action.START ? at != start : !isAtEnd(at)) {
        return false;
      }
    }
    marks[1] = at;
    return !whole || at == end;
  }

  private boolean matchLazily(int index, int from) {
    Step step = steps[index];
    for (int at = from; ; at++) {
      if (at - from >= step.least && match(index + 1, at)) {
        return true;
      }
      if (at == end || at - from == step.most || !step.members[data[at]]) {
        return false;
      }
    }
  }

  /** A dollar also matches before a line end that ends the text. */
  private boolean isAtEnd(int at) {
    return switch (end - at) {
      case 0 -> true;
      case 1 -> data[at] == '\r' || (data[at] == '\n' && (at == start || data[at - 1] != '\r'));
      case 2 -> data[at] == '\r' && data[at + 1] == '\n';
      default -> false;
    };
  }
}

package pigpipe.text.regex;

/**
 * One step of a pattern that has no alternatives and repeats only single characters. Most patterns
 * that take lines apart are of this kind.
 */
final class Step {
  enum Action {
    GREEDY,
    LAZY,
    MARK,
    START,
    END
  }

  final Action action;

  /** Which ASCII characters a run may hold. */
  final boolean[] members;

  /** A run's least length; for a mark, the number of the group boundary that it records. */
  final int least;

  final int most;

  Step(Action action, boolean[] members, int least, int most) {
    this.action = action;
    this.members = members;
    this.least = least;
    this.most = most;
  }

  static Step position(Action action, int boundary) {
    return new Step(action, new boolean[0], boundary, 0);
  }
}

package pigpipe.text.regex;

import java.util.Arrays;
import pigpipe.data.Words;

/**
 * One step of a pattern that has no alternatives and repeats only single characters. Most patterns
 * that take lines apart are of this kind.
 *
 * @param literal the bytes of a LITERAL, with padding after them
 * @param least a run's least number of characters, a literal's length, or the group boundary that a
 *     mark records
 */
record Step(Action action, CharacterClass members, byte[] literal, int least, int most) {
  /** A POSSESSIVE run is a greedy one for which no shorter match could help. */
  enum Action {
    LITERAL,
    POSSESSIVE,
    GREEDY,
    LAZY,
    MARK,
    START,
    END
  }

  static Step position(Action action, int boundary) {
    return new Step(action, CharacterClass.NONE, new byte[0], boundary, 0);
  }

  static Step literal(byte[] bytes) {
    return new Step(
        Action.LITERAL,
        CharacterClass.NONE,
        Arrays.copyOf(bytes, bytes.length + Words.PADDING),
        bytes.length,
        0);
  }

  static Step run(Action action, CharacterClass members, int least, int most) {
    return new Step(action, members, new byte[0], least, most);
  }

  /** Whether this step cannot match where a character of the class stands. */
  boolean excludes(CharacterClass other) {
    return switch (action) {
      case LITERAL -> !other.mayStartWith(literal[0]);
      case POSSESSIVE, GREEDY, LAZY -> least > 0 && members.isDisjoint(other);
      case END ->
          !other.mayStartWith((byte) '\n') && !other.mayStartWith((byte) '\r') && !other.isWide();
      case MARK, START -> false;
    };
  }
}

package pigpipe.function.hive;

import pigpipe.expr.Expr;
import pigpipe.function.Invocation;
import pigpipe.type.Type;

/** Hive's functions that hide letters and digits. */
final class Masks {
  private Masks() {}

  static Expr mask(Invocation call) {
    return call.strictByRow(
        Type.CHARARRAY,
        values -> {
          char[] marks = {'X', 'x', 'n', 0};
          for (int i = 1; i < Math.min(values.length, marks.length + 1); i++) {
            var mark = (String) values[i];
            marks[i - 1] = mark.isEmpty() ? marks[i - 1] : mark.equals("-1") ? 0 : mark.charAt(0);
          }
          return masked((String) values[0], marks);
        });
  }

  static Expr maskFirstN(Invocation call) {
    return maskPart(call, true, true);
  }

  static Expr maskLastN(Invocation call) {
    return maskPart(call, false, false);
  }

  static Expr maskShowFirstN(Invocation call) {
    return maskPart(call, true, false);
  }

  static Expr maskShowLastN(Invocation call) {
    return maskPart(call, false, true);
  }

  private static Expr maskPart(Invocation call, boolean countsFromStart, boolean masksStart) {
    char[] marks = {'X', 'x', 'n', 0};
    return call.strictByRow(
        Type.CHARARRAY,
        values -> {
          var text = (String) values[0];
          int count =
              Math.max(0, Math.min(text.length(), values.length > 1 ? (Integer) values[1] : 4));
          int cut = countsFromStart ? count : text.length() - count;
          return masksStart
              ? masked(text.substring(0, cut), marks) + text.substring(cut)
              : text.substring(0, cut) + masked(text.substring(cut), marks);
        });
  }

  /**
   * The marks are for capitals, small letters, digits and the rest; 0 leaves a character as it is.
   */
  private static String masked(String text, char[] marks) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      char mark =
          marks[
              Character.isUpperCase(letters[i])
                  ? 0
                  : Character.isLowerCase(letters[i]) ? 1 : Character.isDigit(letters[i]) ? 2 : 3];
      letters[i] = mark == 0 ? letters[i] : mark;
    }
    return new String(letters);
  }
}

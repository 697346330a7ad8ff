package pigpipe.toolkit.pig.grunt;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The commands of Grunt, Pig's shell. Unlike a statement, a command also ends with its line. */
public enum Verb {
  ALIASES,
  CAT,
  CD,
  CLEAR,
  COPYFROMLOCAL,
  COPYTOLOCAL,
  CP,
  DESCRIBE("\\de"),
  DUMP("\\d"),
  EXEC,
  EXPLAIN("\\e"),
  FS,
  HELP,
  HISTORY,
  ILLUSTRATE("\\i"),
  KILL,
  LS,
  MKDIR,
  MV,
  PWD,
  QUIT("\\q"),
  REGISTER,
  RM,
  RMF,
  RUN,
  SET,
  SH,
  SQL;

  private final String shortForm;

  Verb() {
    shortForm = name();
  }

  Verb(String shortForm) {
    this.shortForm = shortForm;
  }

  /** The command that starts here. An alias may have a command's name: {@code set = LOAD ...}. */
  static @Nullable Verb at(String text, int start) {
    for (Verb verb : values()) {
      if (Lexical.wordAt(text, start, verb.name()) || Lexical.wordAt(text, start, verb.shortForm)) {
        int next = Lexical.spacesEnd(text, Lexical.nameEnd(text, start + 1));
        return next < text.length() && "=,(".indexOf(text.charAt(next)) >= 0 ? null : verb;
      }
    }
    return null;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

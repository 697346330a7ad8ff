package pigpipe.function;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import pigpipe.data.ByteBuilder;
import pigpipe.text.regex.ByteMatcher;

/**
 * The text that takes a match's place, in which $1 is a group and a backslash quotes a character.
 */
public final class Replacement {
  private final List<byte[]> literals = new ArrayList<>();
  private final List<Integer> groups = new ArrayList<>();

  private Replacement() {}

  /** Null if the text ends in a backslash or refers to a group that is not there. */
  public static @Nullable Replacement parse(String text, ByteMatcher matcher) {
    var replacement = new Replacement();
    var literal = new StringBuilder();
    for (int at = 0; at < text.length(); ) {
      char c = text.charAt(at++);
      if (c != '\\' && c != '$') {
        literal.append(c);
      } else if (at == text.length()) {
        return null;
      } else if (c == '\\') {
        literal.append(text.charAt(at++));
      } else {
        int group = digit(text, at++);
        if (group < 0 || group > matcher.groupCount()) {
          return null;
        }
        // As in Java, further digits belong to the number for as long as it names a group.
        while (digit(text, at) >= 0 && 10 * group + digit(text, at) <= matcher.groupCount()) {
          group = 10 * group + digit(text, at++);
        }
        replacement.literals.add(literal.toString().getBytes(UTF_8));
        replacement.groups.add(group);
        literal.setLength(0);
      }
    }
    replacement.literals.add(literal.toString().getBytes(UTF_8));
    return replacement;
  }

  /** Writes what replaces the matcher's last match in these bytes. */
  public void write(ByteMatcher matcher, byte[] data, ByteBuilder out) {
    for (int i = 0; i < groups.size(); i++) {
      int group = groups.get(i);
      out.add(literals.get(i));
      if (matcher.start(group) >= 0) {
        out.add(data, matcher.start(group), matcher.end(group));
      }
    }
    out.add(literals.get(groups.size()));
  }

  private static int digit(String text, int at) {
    return at < text.length() ? "0123456789".indexOf(text.charAt(at)) : -1;
  }
}

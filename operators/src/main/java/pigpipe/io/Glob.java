package pigpipe.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import pigpipe.error.Failure;

/** Hadoop's file patterns: {@code * ? [a-c] [^a] {x,y/z}}, and a backslash to quote. */
public final class Glob {
  private static final String SPECIAL = "*?[{\\";

  private Glob() {}

  /** Tells whether the text is more than one literal path. */
  public static boolean isPattern(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (SPECIAL.indexOf(text.charAt(i)) >= 0) {
        return true;
      }
    }
    return false;
  }

  /** The pattern that matches only this very path. */
  static String quote(String path) {
    var quoted = new StringBuilder();
    for (int i = 0; i < path.length(); i++) {
      quoted.append(SPECIAL.indexOf(path.charAt(i)) >= 0 ? "\\" : "").append(path.charAt(i));
    }
    return quoted.toString();
  }

  /** Cuts a list at the commas that are outside braces. */
  public static List<String> splitList(String list) {
    List<String> items = new ArrayList<>();
    int start = 0;
    for (int end = indexOf(list, 0, ','); end >= 0; end = indexOf(list, start, ',')) {
      items.add(list.substring(start, end));
      start = end + 1;
    }
    items.add(list.substring(start));
    return items;
  }

  /** The files and folders that match, in order of name, hidden ones included. */
  public static List<Path> matches(String pattern) {
    Set<Path> found = new TreeSet<>();
    for (String choice : withoutBraces(pattern)) {
      List<Path> paths = List.of(Path.of(choice.startsWith("/") ? "/" : ""));
      for (String name : choice.split("/", -1)) {
        paths = name.isEmpty() ? paths : descend(paths, name);
      }
      found.addAll(paths);
    }
    return found.isEmpty() ? partsAsPigNamesThem(pattern) : new ArrayList<>(found);
  }

  /**
   * Scripts name the parts that Pig would have written. One that reads part-r-00000 takes it for
   * the only part, so that name means all the parts that pigpipe wrote.
   */
  private static List<Path> partsAsPigNamesThem(String pattern) {
    String ours =
        pattern.replaceFirst("/part-[mr](-00000|-0*\\*|\\*)(\\.\\w+)?$", "/part-[0-9]*$2");
    return ours.equals(pattern) ? new ArrayList<>() : matches(ours);
  }

  /** What a file command's argument names: the path itself if it exists, or else its matches. */
  static List<Path> find(String location) {
    Path literal = Locations.path(location);
    return Locations.exists(literal) ? List.of(literal) : matches(Locations.local(location));
  }

  /** As {@link #find}, but there must be something. */
  static List<Path> require(String location) {
    List<Path> paths = find(location);
    if (paths.isEmpty()) {
      throw Failure.run(location + " does not exist");
    }
    return paths;
  }

  private static List<String> withoutBraces(String pattern) {
    int open = indexOf(pattern, 0, '{');
    if (open < 0) {
      return pattern.isEmpty() ? List.of() : List.of(pattern);
    }
    int close = indexOf(pattern, open + 1, '}');
    if (close < 0) {
      throw malformed(pattern, "a { is never closed");
    }
    List<String> choices = new ArrayList<>();
    for (String choice : splitList(pattern.substring(open + 1, close))) {
      choices.addAll(
          withoutBraces(pattern.substring(0, open) + choice + pattern.substring(close + 1)));
    }
    return choices;
  }

  /** The first place of a character that is neither quoted nor inside braces, or -1. */
  private static int indexOf(String text, int from, char wanted) {
    int depth = 0;
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == wanted && depth == 0) {
        return i;
      } else if (c == '\\') {
        i++;
      } else if (c == '{') {
        depth++;
      } else if (c == '}' && depth > 0) {
        depth--;
      }
    }
    return -1;
  }

  private static List<Path> descend(List<Path> folders, String name) {
    List<Path> found = new ArrayList<>();
    if (!isPattern(name)) {
      folders.forEach(folder -> found.add(folder.resolve(name)));
      found.removeIf(path -> !Locations.exists(path));
      return found;
    }
    Pattern regex = compile(name);
    for (Path folder : folders) {
      if (Files.isDirectory(folder)) {
        found.addAll(Locations.children(folder));
      }
    }
    found.removeIf(path -> !regex.matcher(path.getFileName().toString()).matches());
    return found;
  }

  private static Pattern compile(String name) {
    StringBuilder regex = new StringBuilder();
    int[] text = name.codePoints().toArray();
    boolean inSet = false;
    for (int i = 0; i < text.length; i++) {
      int c = text[i];
      if (c == '\\' && i + 1 < text.length) {
        regex.append(literal(text[++i]));
      } else if (inSet && text[i - 1] == '[' && (c == '^' || c == '!')) {
        regex.append('^');
      } else if (inSet ? c == ']' || c == '-' : c == '[') {
        inSet = c != ']';
        regex.append((char) c);
      } else if (!inSet && (c == '*' || c == '?')) {
        regex.append(c == '*' ? ".*" : ".");
      } else {
        regex.append(literal(c));
      }
    }
    try {
      return Pattern.compile(regex.toString(), Pattern.DOTALL);
    } catch (PatternSyntaxException e) {
      throw malformed(name, "a [...] is not a set of characters");
    }
  }

  private static String literal(int codePoint) {
    return "\\x{" + Integer.toHexString(codePoint) + "}";
  }

  private static Failure malformed(String pattern, String why) {
    return Failure.usage("in the file pattern " + pattern + ", " + why)
        .hint("Put a backslash before a character that is part of a name.");
  }
}

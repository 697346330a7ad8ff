package pigpipe.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import pigpipe.error.Failure;

/**
 * A file of the catalog: a line with the format's version, then lines of words with tabs between
 * them.
 */
public record Entry(List<List<String>> lines) {
  public static final Entry EMPTY = new Entry(List.of());
  private static final String MARK = "pigpipe-catalog\t";
  private static final String VERSION = "1";
  private static final String SPECIAL = "\\\t\n\r";
  private static final String LETTERS = "\\tnr";

  public static Entry parse(String text, String source) {
    List<String> lines = text.lines().toList();
    if (lines.isEmpty() || !lines.get(0).startsWith(MARK)) {
      throw Failure.run(source + " is not a file of pigpipe's catalog")
          .hint("Restore it, or remove it and create its table again.");
    }
    if (!lines.get(0).equals(MARK + VERSION)) {
      throw Failure.run(
              source
                  + " has version "
                  + lines.get(0).substring(MARK.length())
                  + " of the catalog's format, and this pigpipe reads version "
                  + VERSION)
          .hint("Use the pigpipe that wrote it.");
    }
    var parsed = new ArrayList<List<String>>();
    for (String line : lines.subList(1, lines.size())) {
      var words = new ArrayList<String>();
      for (String word : line.split("\t", -1)) {
        words.add(unescape(word));
      }
      parsed.add(words);
    }
    return new Entry(parsed);
  }

  /** The words after the key, of each line that starts with it. */
  public List<List<String>> all(String key) {
    var found = new ArrayList<List<String>>();
    for (List<String> line : lines) {
      if (line.get(0).equals(key)) {
        found.add(line.subList(1, line.size()));
      }
    }
    return found;
  }

  /** The same, of the first such line; empty if there is none. */
  public List<String> words(String key) {
    return all(key).isEmpty() ? List.of() : all(key).get(0);
  }

  public String word(String key, String absent) {
    return words(key).isEmpty() ? absent : words(key).get(0);
  }

  /** The lines of a key that hold a name and a value. */
  public SortedMap<String, String> pairs(String key) {
    var pairs = new TreeMap<String, String>();
    for (List<String> words : all(key)) {
      pairs.put(word(words, 0), word(words, 1));
    }
    return pairs;
  }

  public Entry withAll(String key, List<List<String>> replacements) {
    var changed = new ArrayList<>(lines);
    changed.removeIf(line -> line.get(0).equals(key));
    for (List<String> words : replacements) {
      var line = new ArrayList<>(List.of(key));
      line.addAll(words);
      changed.add(line);
    }
    return new Entry(changed);
  }

  public Entry with(String key, String word) {
    return withAll(key, List.of(List.of(word)));
  }

  public Entry without(String key) {
    return withAll(key, List.of());
  }

  public Entry withPairs(String key, Map<String, String> pairs) {
    var replacements = new ArrayList<List<String>>();
    pairs.forEach(
        (name, value) -> replacements.add(value.isEmpty() ? List.of(name) : List.of(name, value)));
    return withAll(key, replacements);
  }

  /** A word of a line; empty past its end. */
  public static String word(List<String> words, int index) {
    return index < words.size() ? words.get(index) : "";
  }

  public String text() {
    var text = new StringBuilder(MARK + VERSION + "\n");
    for (List<String> line : lines) {
      for (int i = 0; i < line.size(); i++) {
        escape(line.get(i), text.append(i == 0 ? "" : "\t"));
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static void escape(String word, StringBuilder out) {
    for (int i = 0; i < word.length(); i++) {
      int special = SPECIAL.indexOf(word.charAt(i));
      if (special >= 0) {
        out.append('\\').append(LETTERS.charAt(special));
      } else if (word.charAt(i) == 0) {
        out.append("\\0");
      } else {
        out.append(word.charAt(i));
      }
    }
  }

  private static String unescape(String word) {
    var plain = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      boolean escaped = word.charAt(i) == '\\' && i + 1 < word.length();
      plain.append(
          escaped
              ? ("\0" + SPECIAL).charAt(LETTERS.indexOf(word.charAt(++i)) + 1)
              : word.charAt(i));
    }
    return plain.toString();
  }
}

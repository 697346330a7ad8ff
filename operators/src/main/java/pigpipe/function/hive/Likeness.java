package pigpipe.function.hive;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pigpipe.data.Rows;

/** Hive's measures of how alike two words are. */
final class Likeness {
  private static final String SOUNDS = "01230120022455012623010202";

  private Likeness() {}

  static int levenshtein(String a, String b) {
    int[] costs = Rows.range(0, b.length() + 1);
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = costs[0]++;
      for (int j = 1; j <= b.length(); j++) {
        int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = costs[j];
        costs[j] = Math.min(replaced, Math.min(costs[j], costs[j - 1]) + 1);
      }
    }
    return costs[b.length()];
  }

  static @Nullable String soundex(String text) {
    var code = new StringBuilder();
    char last = '0';
    for (int letter : text.toUpperCase(Locale.ROOT).chars().filter(Character::isLetter).toArray()) {
      if (letter > 'Z') {
        return null;
      }
      char sound = SOUNDS.charAt(letter - 'A');
      if (code.isEmpty()) {
        code.append((char) letter);
      } else if (sound != '0' && sound != last) {
        code.append(sound);
      }
      last = letter == 'H' || letter == 'W' ? last : sound;
    }
    return code.isEmpty() ? "" : code.append("000").substring(0, 4);
  }
}

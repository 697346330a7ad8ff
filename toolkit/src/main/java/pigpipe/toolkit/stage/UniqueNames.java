package pigpipe.toolkit.stage;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Gives out names that are safe as tags, file names and shell variables, each once. */
public final class UniqueNames {
  private static final int LONGEST = 40;

  private final Set<String> taken = new HashSet<>();

  /** A name like the wanted one. Letter case does not tell names apart, as on some file systems. */
  public String take(String wanted) {
    String base = wanted.replaceAll("[^A-Za-z0-9]+", "_").replaceAll("^_|_$", "");
    base = base.isEmpty() ? "rows" : base.substring(0, Math.min(base.length(), LONGEST));
    String name = base;
    for (int n = 2; !taken.add(name.toLowerCase(Locale.ROOT)); n++) {
      name = base + "_" + n;
    }
    return name;
  }
}

package pigpipe.toolkit.pig.effect;

import pigpipe.io.Glob;
import pigpipe.io.Locations;

/** Compares what a LOAD names with what a STORE names, by their text: neither need exist yet. */
final class PathOverlap {
  private PathOverlap() {}

  static boolean isSame(String path, String other) {
    return folder(path).equals(folder(other));
  }

  /** Whether an item of the pattern is the folder itself, or lies in it. */
  static boolean isWithin(String pattern, String folder) {
    for (String item : Glob.splitList(pattern)) {
      if (folder(item).startsWith(folder(folder))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the pattern might match something in the folder. In doubt, it might. */
  static boolean mayRead(String pattern, String folder) {
    String[] stored = folder(folder).split("/", -1);
    for (String item : Glob.splitList(pattern)) {
      String[] read = folder(item).split("/", -1);
      int last = Math.min(read.length, stored.length) - 1;
      int i = 0;
      while (i < last && read[i].equals(stored[i])) {
        i++;
      }
      if (i == last || Glob.isPattern(read[i])) {
        return true;
      }
    }
    return false;
  }

  /** One spelling for each place, which ends in a slash. */
  private static String folder(String location) {
    boolean remote = location.contains("://") && !location.startsWith("file:");
    String text =
        remote ? location : Locations.path(location).toAbsolutePath().normalize().toString();
    return text.endsWith("/") ? text : text + "/";
  }
}

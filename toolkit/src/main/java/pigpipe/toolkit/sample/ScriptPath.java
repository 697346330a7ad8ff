package pigpipe.toolkit.sample;

import pigpipe.operator.Load;

/** Compares the paths of a script by their text, as they may be on a cluster or not exist yet. */
final class ScriptPath {
  private ScriptPath() {}

  static String of(Load load) {
    return String.join(",", load.origin().patterns());
  }

  /** Without "./" at its start or slashes at its end. */
  static String plain(String path) {
    int end = path.length();
    while (end > 1 && path.charAt(end - 1) == '/') {
      end--;
    }
    return path.substring(path.startsWith("./") && end > 2 ? 2 : 0, end);
  }

  /** Whether the path is the folder, or lies in it. */
  static boolean isWithin(String path, String folder) {
    return (plain(path) + "/").startsWith(plain(folder) + "/");
  }
}

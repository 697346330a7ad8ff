package pigpipe.toolkit.pig;

import java.nio.file.Path;
import java.util.StringJoiner;
import pigpipe.io.Glob;

/** The folder that {@code cd} has moved to. Paths stay relative, so a planned job runs anywhere. */
final class WorkingFolder {
  private String folder = "";

  /** An empty path goes back to where the script started. */
  void change(String path) {
    folder = path.isEmpty() ? "" : resolve(path);
  }

  /** What {@code pwd} prints. */
  String describe() {
    return folder.contains(":/") ? folder : "file:" + Path.of(folder).toAbsolutePath().normalize();
  }

  boolean hasMoved() {
    return !folder.isEmpty();
  }

  /** Resolves each item of a comma list. As in Pig, spaces around an item do not count. */
  String resolveList(String pattern) {
    var resolved = new StringJoiner(",");
    for (String item : Glob.splitList(pattern)) {
      resolved.add(resolve(item.strip()));
    }
    return resolved.toString();
  }

  String resolve(String path) {
    if (!hasMoved() || path.startsWith("/") || path.contains(":/")) {
      return path;
    }
    String joined = folder + "/" + path;
    String resolved = folder.contains(":/") ? joined : Path.of(joined).normalize().toString();
    return resolved.isEmpty() ? "." : resolved;
  }
}

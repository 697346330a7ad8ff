package pigpipe.toolkit.pig.effect;

import java.nio.file.Path;
import java.util.StringJoiner;
import pigpipe.io.Glob;

/** The folder that {@code cd} has moved to. Paths stay relative, so a planned job runs anywhere. */
public final class WorkingFolder {
  private String folder = "";

  /** An empty path goes back to where the script started. */
  public void change(String path) {
    folder = path.isEmpty() ? "" : resolve(path);
  }

  /** What {@code pwd} prints. */
  public String describe() {
    return folder.contains(":/") ? folder : "file:" + Path.of(folder).toAbsolutePath().normalize();
  }

  public boolean hasMoved() {
    return !folder.isEmpty();
  }

  /** Resolves each item of a comma list. As in Pig, spaces around an item do not count. */
  public String resolveList(String pattern) {
    var resolved = new StringJoiner(",");
    for (String item : Glob.splitList(pattern)) {
      resolved.add(resolve(item.strip()));
    }
    return resolved.toString();
  }

  public String resolve(String path) {
    if (!hasMoved() || path.startsWith("/") || path.contains(":/")) {
      return path;
    }
    String joined = folder + "/" + path;
    String resolved = folder.contains(":/") ? joined : Path.of(joined).normalize().toString();
    return resolved.isEmpty() ? "." : resolved;
  }
}

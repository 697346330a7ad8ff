package pigpipe.format;

import org.jspecify.annotations.Nullable;

/**
 * Where a store writes.
 *
 * @param folder null for stdout
 * @param tag on stdout, what to put before each line; null for nothing
 * @param label what the report calls these rows; null if they are not counted
 */
public record Target(@Nullable String folder, @Nullable String tag, @Nullable String label) {
  public static Target folder(String path) {
    return new Target(path, null, path);
  }

  public static Target stdout(@Nullable String tag) {
    return new Target(null, tag, null);
  }

  public Target withLabel(@Nullable String other) {
    return new Target(folder, tag, other);
  }
}

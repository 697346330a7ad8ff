package pigpipe.toolkit.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** Finds and copies folders of test data. */
public final class Folders {
  private Folders() {}

  /** Every file at any depth, in the order of their paths; none if the folder does not exist. */
  public static List<Path> filesUnder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** Copies a folder, keeping its scripts executable. */
  public static void copy(Path from, Path to) throws IOException {
    PathUtils.copyDirectory(from, to, StandardCopyOption.COPY_ATTRIBUTES);
  }
}

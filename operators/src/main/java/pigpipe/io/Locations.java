package pigpipe.io;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import pigpipe.error.Failure;

/** The places that scripts name, as paths of this machine. */
public final class Locations {
  private static final String FILE_SCHEME = "file:";

  private Locations() {}

  /** The path that a location, perhaps a {@code file:} URI, names. */
  public static Path path(String location) {
    return Path.of(local(location));
  }

  /** Whether a location is the URI of a file system other than this machine's. */
  public static boolean isRemote(String location) {
    int scheme = location.indexOf("://");
    return scheme > 0 && location.indexOf('/') > scheme && !location.startsWith(FILE_SCHEME);
  }

  /** Removes {@code file:} from a location, and refuses other file systems. */
  static String local(String location) {
    if (location.isEmpty() || location.indexOf('\0') >= 0) {
      throw Failure.usage("a path cannot be empty or hold a NUL character");
    }
    if (location.startsWith(FILE_SCHEME + "/")) {
      String path = location.substring(FILE_SCHEME.length());
      return path.startsWith("///") ? path.substring(2) : path;
    }
    if (isRemote(location)) {

      throw Failure.run(location + " is not a file of this machine")
          .hint("Copy it here with hadoop fs -get.");
    }
    return location;
  }

  /** Tells whether the name is taken, if only by a broken link. */
  public static boolean exists(Path path) {
    return Files.exists(path, LinkOption.NOFOLLOW_LINKS);
  }

  /** What a folder holds, in order of name. */
  public static List<Path> children(Path folder) {
    List<Path> children = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      entries.forEach(children::add);
    } catch (DirectoryIteratorException e) {
      throw Failure.io("list " + folder, Objects.requireNonNull(e.getCause()));
    } catch (IOException e) {
      throw Failure.io("list " + folder, e);
    }
    Collections.sort(children);
    return children;
  }

  /** Removes a file, or a folder with all it holds. Links are removed, never followed. */
  public static void delete(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      children(path).forEach(Locations::delete);
    }
    try {
      Files.deleteIfExists(path);
    } catch (IOException e) {
      throw Failure.io("remove " + path, e);
    }
  }
}

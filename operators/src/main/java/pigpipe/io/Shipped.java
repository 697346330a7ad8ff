package pigpipe.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import pigpipe.error.Failure;

/** A job folder holds copies of the user's files, which commands still name as the script does. */
public final class Shipped {
  /** The folder of the bin and lib that are running: an installation, or a job folder. */
  public static final Path HOME = Path.of(System.getProperty("pigpipe.home", "")).toAbsolutePath();

  /** The folder of the copies. */
  public static final String FOLDER = "files";

  private Shipped() {}

  /**
   * Where a job folder keeps a file. Neighbours stay neighbours, so that modules can import each
   * other.
   */
  public static Path copyIn(Path job, String file) {
    Path path = Locations.path(file).normalize();
    Path copy = job.resolve(FOLDER).resolve(path.isAbsolute() ? "_root" : "");
    for (Path name : path) {
      copy = copy.resolve(name.toString().equals("..") ? "_up" : name.toString());
    }
    return copy;
  }

  /** The job's copy of a file, or else the file itself. */
  public static Path find(String file) {
    Path copy = copyIn(HOME, file);
    return Files.exists(copy) ? copy : Locations.path(file);
  }

  /** As {@link #find}, for a file that must be there. */
  public static Path require(String file) {
    Path path = find(file);
    if (!Files.exists(path)) {
      throw Failure.usage("there is no file " + file)
          .hint(
              path.isAbsolute()
                  ? ""
                  : "Relative paths start from the folder where the command runs.");
    }
    return path;
  }

  /** The name of the link that a Hadoop task gets to a file or folder on the cluster. */
  public static String linkName(String location) {
    return "cached-" + UUID.nameUUIDFromBytes(location.getBytes(UTF_8));
  }

  /** Where data that is not shipped, since it may not exist before the job runs, can be read. */
  public static String cached(String location) {
    return Files.exists(Path.of(linkName(location))) ? linkName(location) : location;
  }
}

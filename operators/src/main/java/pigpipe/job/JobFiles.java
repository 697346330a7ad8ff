package pigpipe.job;

import java.nio.file.Path;
import java.util.List;
import pigpipe.io.Locations;

/** The part of an installation that a job needs: all but the toolkit and the class archives. */
public final class JobFiles {
  /** The folder of the bin and lib that are running: an installation, or a job folder. */
  public static final Path HOME = Path.of(System.getProperty("pigpipe.home", "")).toAbsolutePath();

  /** In a job folder, the Java runtime for nodes that lack one. */
  public static final String JAVA = "java.zip";

  /** In a job folder, holds the files that a script's own code needs. */
  public static final String SHIPPED = "files";

  private JobFiles() {}

  /** The operators and pig-job. */
  public static List<Path> commands(Path home) {
    List<Path> commands = Locations.children(home.resolve("bin"));
    commands.removeIf(file -> !file.getFileName().toString().startsWith("pig-"));
    return commands;
  }

  /** The jars that the commands load. */
  public static List<Path> libraries(Path home) {
    List<Path> jars = Locations.children(home.resolve("lib"));
    jars.removeIf(jar -> !jar.toString().endsWith(".jar") || jar.endsWith("pigpipe-toolkit.jar"));
    return jars;
  }
}

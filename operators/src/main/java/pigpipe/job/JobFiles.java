package pigpipe.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import pigpipe.error.Failure;
import pigpipe.io.Locations;

/** The part of an installation that a job needs: all but the toolkit and the class archives. */
public final class JobFiles {

  /** In a job folder, the Java runtime for nodes that lack one. */
  public static final String JAVA = "java.zip";

  /** In a job folder, holds the files that a script's own code needs. */
  public static final String SHIPPED = "files";

  static final String TASK = "task.sh";

  private JobFiles() {}

  /** The name and text of the script that runs a stage file in a Hadoop task. */
  public static Map.Entry<String, String> taskScript() {
    try (InputStream text = requireNonNull(JobFiles.class.getResourceAsStream(TASK))) {
      return Map.entry(TASK, new String(text.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw Failure.io("read " + TASK, e);
    }
  }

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

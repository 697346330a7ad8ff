package pigpipe.toolkit.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import pigpipe.io.Locations;

/** Puts the jars that the scripts in test-data/user-code register into toolkit/target/jars. */
public final class UserJars {
  private static final Path FOLDER = Project.ROOT.resolve("toolkit/target/jars");

  private static boolean built;

  private UserJars() {}

  public static synchronized Path build() throws IOException {
    if (built) {
      return FOLDER;
    }
    Locations.delete(FOLDER);
    String classes = Files.createDirectories(FOLDER.resolve("classes")).toString();
    var arguments =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-nowarn",
                "-d",
                classes,
                "-cp",
                Project.HOME.resolve("lib/pigpipe-bridge.jar").toString()));
    Folders.filesUnder(Project.TEST_DATA.resolve("user-code/src"))
        .forEach(source -> arguments.add(source.toString()));
    run("javac", arguments);
    run(
        "jar",
        List.of("--create", "--file", FOLDER.resolve("udfs.jar").toString(), "-C", classes, "."));
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      String name = new File(entry).getName().replaceAll("-[\\d.]+\\.jar$", ".jar");
      if (name.equals("piggybank.jar") || name.equals("datafu-pig.jar")) {
        Files.copy(Path.of(entry), FOLDER.resolve(name));
      }
    }
    built = true;
    return FOLDER;
  }

  private static void run(String tool, List<String> arguments) {
    var messages = new StringWriter();
    var printer = new PrintWriter(messages, true);
    assertThat(
            ToolProvider.findFirst(tool)
                .orElseThrow()
                .run(printer, printer, arguments.toArray(String[]::new)))
        .as(messages::toString)
        .isZero();
  }
}

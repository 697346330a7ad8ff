package pigpipe.toolkit.shell;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import pigpipe.error.Failure;
import pigpipe.io.Locations;

/** Makes the small Java runtime that a job ships, from the JDK that is running. */
final class JavaRuntime {
  /** What the operators, and users' functions as a rule, need. */
  private static final String MODULES =
      "java.base,java.logging,java.management,java.scripting,java.sql,java.xml,jdk.charsets,jdk.unsupported";

  private JavaRuntime() {}

  static void write(Path archive) {
    Path image = archive.resolveSibling("java-image");
    run(
        "jlink",
        "--add-modules",
        MODULES,
        "--no-header-files",
        "--no-man-pages",
        "--strip-java-debug-attributes",
        "--output",
        image.toString());
    run(
        "jar",
        "--create",
        "--no-manifest",
        "--file",
        archive.toString(),
        "-C",
        image.toString(),
        ".");
    Locations.delete(image);
  }

  private static void run(String name, String... arguments) {
    String advice =
        "Set JAVA_HOME to a whole JDK, built for the system that the cluster's nodes have.";
    ToolProvider tool =
        ToolProvider.findFirst(name)
            .orElseThrow(() -> Failure.run("this Java has no " + name).hint(advice));
    var messages = new StringWriter();
    var printer = new PrintWriter(messages, true);
    if (tool.run(printer, printer, arguments) != 0) {
      throw Failure.run(name + " failed: " + messages.toString().strip()).hint(advice);
    }
  }
}

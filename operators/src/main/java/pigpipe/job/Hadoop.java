package pigpipe.job;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pigpipe.error.Failure;

/** The user's own {@code hadoop} and {@code mapred} commands, with the settings of this run. */
final class Hadoop {

  static final String JAR = "pigpipe-hadoop.jar";

  private static final String SETTINGS = ".hadoop";

  private final List<String> settings;

  Hadoop(Workspace work) throws IOException {
    if (!isChosen(work)) {
      throw Failure.usage("this run does not use Hadoop")
          .hint("Run pig-job configure --hadoop first.");
    }
    this.settings = work.load(SETTINGS);
  }

  /** Notes that the run uses Hadoop, and keeps the words that are -D settings. */
  static void choose(Workspace work, List<String> words) throws IOException {
    List<String> settings = new ArrayList<>(List.of("-D", "pigpipe.directory=" + here()));
    for (String word : words) {
      if (word.startsWith("-D")) {
        settings.addAll(List.of("-D", word.substring(2)));
      }
    }
    work.save(SETTINGS, settings);
  }

  static boolean isChosen(Workspace work) {
    return Files.exists(work.note(SETTINGS));
  }

  /** The value that this run gives to a setting, or an empty string. */
  String setting(String name) {
    String value = "";
    for (String setting : settings) {
      value = setting.startsWith(name + "=") ? setting.substring(name.length() + 1) : value;
    }
    return value;
  }

  /** A command line: a program, then this run's settings, which override any in the program. */
  ProcessBuilder command(List<String> program, List<String> arguments) {
    List<String> words = new ArrayList<>(program);
    words.addAll(settings);
    words.addAll(arguments);
    return new ProcessBuilder(words).redirectInput(Redirect.from(new File("/dev/null")));
  }

  /** How to start Hadoop Streaming. */
  static List<String> streaming() {
    String jar = System.getenv("HADOOP_STREAMING_JAR");
    return jar == null || jar.isEmpty()
        ? List.of("mapred", "streaming")
        : List.of("hadoop", "jar", here().resolve(jar).toString());
  }

  /** Starts a command that does not outlive this process. */
  static Process start(ProcessBuilder command) {
    try {
      Process process = command.start();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(process)));
      return process;
    } catch (IOException e) {
      throw Failure.run("cannot start " + command.command().get(0))
          .hint("Put Hadoop's bin folder on PATH, or run the script without Hadoop.");
    }
  }

  static boolean succeeds(Process process) {
    return process.onExit().join().exitValue() == 0;
  }

  private static void stop(Process process) {
    if (process.isAlive()) {
      process.descendants().forEach(ProcessHandle::destroy);
      process.destroy();
      process.onExit().join();
    }
  }

  private static Path here() {
    return Path.of("").toAbsolutePath();
  }
}

package pigpipe.toolkit.cli;

import java.util.List;
import java.util.Locale;
import pigpipe.engine.Settings;
import pigpipe.engine.Summary;
import pigpipe.error.Failure;
import pigpipe.format.Streams;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.run.LocalRunner;
import pigpipe.toolkit.shell.JobFolder;

/** Where a script runs. */
enum Mode {
  LOCAL,
  SHELL,
  HADOOP;

  /** Reads the value of -x, which may also be one of the engines that Pig has. */
  static Mode of(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "local", "tez_local", "spark_local" -> LOCAL;
      case "shell" -> SHELL;
      case "hadoop", "mapreduce", "mapred", "mr", "tez", "spark" -> HADOOP;
      default ->
          throw Failure.usage("there is no mode " + name).hint("Choose local, shell or hadoop.");
    };
  }

  /** Runs a script, and ends with its summary on stderr. */
  void run(Script script, Settings settings, boolean resume) {
    if (resume && this != HADOOP) {
      throw Failure.usage("only a run on Hadoop can be resumed")
          .hint("Add -x hadoop, or leave out --resume.");
    }
    if (this != LOCAL) {
      JobFolder.run(
          script,
          this == SHELL
              ? List.of()
              : resume ? List.of("--hadoop", "--resume") : List.of("--hadoop"));
      return;
    }
    var runner = new LocalRunner(settings, Streams.standard());
    try {
      runner.run(script);
    } finally {
      System.err.print(Summary.of(runner.report()));
    }
  }
}

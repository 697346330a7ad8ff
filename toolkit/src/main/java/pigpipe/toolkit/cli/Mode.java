package pigpipe.toolkit.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import pigpipe.engine.Settings;
import pigpipe.engine.Summary;
import pigpipe.error.Failure;
import pigpipe.format.Streams;
import pigpipe.toolkit.inspect.RunReport;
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

  /** Also writes a page about the run, even if it fails. */
  void runWithReport(Script script, Settings settings, Path page) {
    if (this != LOCAL) {
      throw Failure.usage("--report describes a local run")
          .hint("Leave out -x, and use --sample if the data is large.");
    }
    if (!Files.isDirectory(requireNonNullElse(page.toAbsolutePath().getParent(), page))
        || Files.isDirectory(page)) {
      throw Failure.run("cannot write " + page).hint("Name a file in a folder that exists.");
    }
    var report = new RunReport(script);
    var runner = new LocalRunner(settings, Streams.standard());
    Failure failure = null;
    try {
      runner.run(report.script());
    } catch (Failure stopped) {
      failure = stopped;
    }
    String summary = Summary.of(runner.report());
    System.err.print(summary);
    try {
      Files.writeString(page, report.html(summary, failure));
    } catch (IOException e) {
      throw Failure.io("write " + page, e);
    }
    if (failure != null) {
      throw failure;
    }
  }
}

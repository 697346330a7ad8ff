package pigpipe.job;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import pigpipe.error.Failure;
import pigpipe.io.FileCommands;

/** The {@code pig-job} command. A script starts it several times, so it loads few classes. */
public final class JobMain {
  private static final String HELP =
      """
      Usage: pig-job COMMAND [ARGUMENT]...
      Does the bookkeeping of a script that pigpipe planned, in the folder $PIGPIPE_WORK.

        begin [--input PATH]... [--output NAME=PATH]... [--suffix NAME=.gz]... [--dump NAME]...
                         Check a data flow's paths, and set up its outputs.
        write NAME       Keep stdin as the result NAME. Fail if a part of the pipe failed.
        route NAME...    The same, for lines that start with NAME: or NAME/sub/folder:.
        commit           Give the flow's outputs their names, and print its dumps.
        finish           Commit, print the summary of the run, and remove the folder.
        abort            Remove unfinished outputs and the folder.
        files WORD...    Run a file command, such as: rmf out
        use-hadoop [-DNAME=VALUE]...
                         Make the commands that follow use Hadoop's file system.
        submit (--map FILE=PATH | --map-whole FILE=PATH)... [--combine FILE] [--reduce FILE]
               [--reducers N] [--side NAME]... (--write NAME | --route NAME...)
                         Run one stage as a Hadoop Streaming job. PATH may be @NAME, a result.
      """;

  private JobMain() {}

  public static void main(String[] args) {
    try {
      run(args.length == 0 ? List.of("--help") : List.of(args));
    } catch (IOException e) {
      exit(Failure.io("complete pig-job " + args[0], e));
    } catch (Failure failure) {
      exit(failure);
    }
  }

  private static void exit(Failure failure) {
    System.err.println("pig-job: " + failure.describe());
    System.exit(failure.status());
  }

  private static void run(List<String> words) throws IOException {
    String command = words.get(0);
    List<String> arguments = words.subList(1, words.size());
    OutputStream stdout = new FileOutputStream(FileDescriptor.out);
    switch (command) {
      case "--help", "-h" -> System.out.print(HELP);
      case "begin" -> begin(Workspace.ofThisRun(), arguments);
      case "write", "route" ->
          new ResultWriter(Workspace.ofThisRun(), arguments, command.equals("route"))
              .copy(new FileInputStream(FileDescriptor.in));
      case "commit" -> commit(Workspace.ofThisRun(), stdout);
      case "finish" -> finish(Workspace.ofThisRun(), stdout);
      case "abort" -> abort(Workspace.ofThisRun());
      case "files" -> {
        FileCommands.check(arguments);
        Storage.of(Workspace.ofThisRun()).runFileCommand(arguments, stdout);
      }
      case "use-hadoop" -> Hadoop.choose(Workspace.ofThisRun(), arguments);
      case "submit" -> new StreamingJob(Workspace.ofThisRun(), arguments).run();
      default -> throw Failure.usage("there is no command " + command).hint("See pig-job --help.");
    }
  }

  private static void begin(Workspace work, List<String> arguments) throws IOException {
    Storage.of(work).begin(work.startFlow(arguments));
  }

  private static void commit(Workspace work, OutputStream stdout) throws IOException {
    work.requireNoFailure();
    Storage.of(work).commit(work.flow(), stdout);
    Summary.addFlow(work);
    work.endFlow();
  }

  private static void finish(Workspace work, OutputStream stdout) throws IOException {
    if (work.hasFlow()) {
      commit(work, stdout);
    }
    Summary.print(work);
    work.remove();
  }

  private static void abort(Workspace work) throws IOException {
    try {
      Storage.of(work).abort();
    } finally {
      work.remove();
    }
  }
}

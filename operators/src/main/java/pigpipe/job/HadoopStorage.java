package pigpipe.job;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import pigpipe.error.Failure;
import pigpipe.io.FileCommands;
import pigpipe.io.Glob;
import pigpipe.io.Locations;

/**
 * Hadoop's file system. A flow's results are written to a scratch folder there. What the script
 * puts in a stored result's local folder, such as a schema file, joins it at the commit.
 */
final class HadoopStorage implements Storage {
  private static final String SCRATCH = ".scratch";
  private static final String RUNNING_JOB = ".running-job";

  private final Workspace work;
  private final Hadoop hadoop;

  HadoopStorage(Workspace work) throws IOException {
    this.work = work;
    this.hadoop = new Hadoop(work);
  }

  @Override
  public void begin(FlowPaths flow) throws IOException {
    List<String> actions = new ArrayList<>();
    for (String input : flow.inputs()) {
      Glob.splitList(input).forEach(pattern -> actions.addAll(List.of("input", pattern)));
    }
    for (Map.Entry<String, String> output : flow.outputs().entrySet()) {
      actions.addAll(List.of("output", output.getValue()));
      Files.createDirectory(work.result(output.getKey()));
    }
    String parent = System.getenv().getOrDefault("PIGPIPE_HADOOP_TMP", "/tmp");
    String scratch = parent + "/pigpipe-" + UUID.randomUUID();
    actions.addAll(List.of("make-scratch", scratch, work.note(SCRATCH).toString()));
    perform(actions);
  }

  @Override
  public void commit(FlowPaths flow, OutputStream stdout) throws IOException {
    List<String> actions = new ArrayList<>();
    for (Path stage : work.stages()) {
      actions.addAll(List.of("fetch", jobOutput(stage) + "/task-reports", stage.toString()));
    }
    flow.outputs().values().forEach(target -> actions.addAll(List.of("output", target)));
    for (Map.Entry<String, String> output : flow.outputs().entrySet()) {
      String result = result(output.getKey());
      for (Path extra : Locations.children(work.result(output.getKey()))) {
        actions.addAll(List.of("put", extra.toString(), result));
      }
      actions.addAll(List.of("publish", result, output.getValue()));
    }
    for (String dump : flow.dumps()) {
      actions.addAll(List.of("print", result(dump)));
    }
    actions.addAll(List.of("remove", scratch()));
    perform(actions);
    Files.delete(work.note(SCRATCH));
  }

  @Override
  public void abort() throws IOException {
    if (Files.exists(work.note(RUNNING_JOB))) {
      perform(List.of("kill", work.load(RUNNING_JOB).get(0), "remove", scratch()));
    } else if (Files.exists(work.note(SCRATCH))) {
      perform(List.of("remove", scratch()));
    }
  }

  @Override
  public void runFileCommand(List<String> words, OutputStream stdout) throws IOException {
    if (words.get(0).equals("cat")) {
      // Pig's cat also prints the files of a folder, which hadoop fs -cat refuses.
      List<String> actions = new ArrayList<>();
      words.subList(1, words.size()).forEach(path -> actions.addAll(List.of("print", path)));
      perform(actions);
      return;
    }
    List<String> arguments = FileCommands.fsArguments(words);
    ProcessBuilder command = hadoop.command(List.of("hadoop", "fs"), arguments);
    // "Deleted x" is a message, and stdout is for rows.
    boolean quiet = arguments.get(0).startsWith("-rm");
    HadoopLog log = new HadoopLog();
    if (!run(command.redirectOutput(quiet ? Redirect.DISCARD : Redirect.INHERIT), log)) {
      throw Failure.run(String.join(" ", words) + " failed").hint(log.errors());
    }
  }

  /** The URI of a result that a stage has written. */
  String result(String name) throws IOException {
    return scratch() + "/" + name;
  }

  /** The URI of the -output folder of a stage's job. */
  String jobOutput(Path stage) throws IOException {
    return scratch() + "/stage-jobs/" + stage.getFileName();
  }

  /** Notes the job that an abort has to kill. */
  void jobStarted(String id) {
    try {
      work.save(RUNNING_JOB, List.of(id));
    } catch (IOException e) {
      throw Failure.io("note the start of " + id, e);
    }
  }

  void jobEnded() {
    Locations.delete(work.note(RUNNING_JOB));
  }

  /** Copies the messages of failed tasks into a local folder. */
  void fetchMessages(Path folder) throws IOException {
    perform(List.of("fetch", scratch() + "/task-messages", folder.toString()));
  }

  private String scratch() throws IOException {
    return Files.readString(work.note(SCRATCH));
  }

  private void perform(List<String> actions) throws IOException {
    Path error = work.note(".error");
    Files.deleteIfExists(error);
    String jar = Hadoop.HOME.resolve("lib").resolve(Hadoop.JAR).toString();
    List<String> tool =
        List.of("hadoop", "jar", jar, "pigpipe.hadoop.FileTool", "-D", "pigpipe.error=" + error);
    HadoopLog log = new HadoopLog();
    if (!run(hadoop.command(tool, actions).redirectOutput(Redirect.INHERIT), log)) {
      throw Files.exists(error)
          ? Failure.run(Files.readString(error))
          : Failure.run("hadoop jar failed").hint(log.errors());
    }
  }

  private boolean run(ProcessBuilder command, HadoopLog log) throws IOException {
    Process process = Hadoop.start(command);
    log.read(process.getErrorStream(), this::jobStarted);
    return Hadoop.succeeds(process);
  }
}

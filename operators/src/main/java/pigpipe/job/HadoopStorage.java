package pigpipe.job;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import pigpipe.error.Failure;
import pigpipe.io.Locations;

/**
 * Hadoop's file system. A flow's results are written to a scratch folder there. What the script
 * puts in a stored result's local folder, such as a schema file, joins it at the commit.
 */
final class HadoopStorage implements Storage {
  /** The note that holds the scratch folder's URI. */
  static final String SCRATCH = ".scratch";

  private static final String RUNNING = ".running";

  private final Workspace work;
  private final HadoopFiles files;

  HadoopStorage(Workspace work) throws IOException {
    this.work = work;
    this.files = new HadoopFiles(work);
  }

  @Override
  public void begin(FlowPaths flow) throws IOException {
    List<String> actions = Resumption.stamping(flow.inputs());
    for (Map.Entry<String, String> output : flow.outputs().entrySet()) {
      actions.addAll(List.of("output", output.getValue()));
      Files.createDirectory(work.result(output.getKey()));
    }
    String parent = System.getenv().getOrDefault("PIGPIPE_HADOOP_TMP", "/tmp");
    actions.addAll(
        List.of(
            "make-scratch",
            parent + "/pigpipe-" + UUID.randomUUID(),
            work.note(SCRATCH).toString()));
    Resumption.noteInputs(work, flow.inputs(), files.ask(actions));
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
    try {
      files.perform(actions, stdout);
    } catch (Failure failure) {
      if (failure.status() == Failure.STDOUT_CLOSED) {
        Resumption.forget(work);
      }
      throw failure;
    }
    Files.delete(work.note(SCRATCH));
  }

  @Override
  public void abort() throws IOException {
    List<String> actions = new ArrayList<>();
    for (Path job : Locations.children(Files.createDirectories(work.note(RUNNING)))) {
      actions.addAll(List.of("kill", job.getFileName().toString()));
    }
    Locations.delete(work.note(RUNNING));
    if (!Resumption.keep(work) && Files.exists(work.note(SCRATCH))) {
      actions.addAll(List.of("remove", scratch()));
    }
    if (!actions.isEmpty()) {
      files.perform(actions);
    }
  }

  @Override
  public void runFileCommand(List<String> words, OutputStream stdout) throws IOException {
    files.runFileCommand(words, stdout);
  }

  /** The URI of a result that a stage has written. */
  String result(String name) throws IOException {
    return scratch() + "/" + name;
  }

  /** The URI of the -output folder of a stage's job. */
  String jobOutput(Path stage) throws IOException {
    return scratch() + "/stage-jobs/" + stage.getFileName();
  }

  /** Notes a job that an abort has to kill. */
  void jobStarted(String id) {
    try {
      Files.write(Files.createDirectories(work.note(RUNNING)).resolve(id), new byte[0]);
    } catch (IOException e) {
      throw Failure.io("note the start of " + id, e);
    }
  }

  void jobEnded(String id) {
    Locations.delete(work.note(RUNNING).resolve(id));
  }

  private String scratch() throws IOException {
    return Files.readString(work.note(SCRATCH));
  }
}

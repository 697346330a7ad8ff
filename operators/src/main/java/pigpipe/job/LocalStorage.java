package pigpipe.job;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import pigpipe.io.FileCommands;
import pigpipe.io.InputFiles;
import pigpipe.io.Locations;
import pigpipe.io.StagedOutput;

/** Local files. A stored result is a link in the workspace to a hidden folder near its target. */
final class LocalStorage implements Storage {
  private final Workspace work;

  LocalStorage(Workspace work) {
    this.work = work;
  }

  @Override
  public void begin(FlowPaths flow) throws IOException {
    for (String input : flow.inputs()) {
      InputFiles.expand(input);
    }
    refuseExisting(flow);
    for (Map.Entry<String, String> output : flow.outputs().entrySet()) {
      Path target = Locations.path(output.getValue());
      Path hidden = StagedOutput.hiddenFolder(target);
      Files.createSymbolicLink(work.result(output.getKey()), hidden.toAbsolutePath());
      StagedOutput.makeFolder(hidden, target);
    }
  }

  @Override
  public void commit(FlowPaths flow, OutputStream stdout) throws IOException {
    refuseExisting(flow);
    for (Map.Entry<String, String> output : flow.outputs().entrySet()) {
      Path hidden = Files.readSymbolicLink(work.result(output.getKey()));
      StagedOutput.publish(hidden, Locations.path(output.getValue()));
    }
    for (String dump : flow.dumps()) {
      for (Path part : Locations.children(work.result(dump))) {
        Files.copy(part, stdout);
      }
    }
  }

  @Override
  public void abort() throws IOException {
    if (work.hasFlow()) {
      for (String name : work.flow().outputs().keySet()) {
        Path link = work.result(name);
        if (Files.isSymbolicLink(link)) {
          Locations.delete(Files.readSymbolicLink(link));
        }
      }
    }
  }

  @Override
  public void runFileCommand(List<String> words, OutputStream stdout) {
    FileCommands.run(words, stdout);
  }

  private static void refuseExisting(FlowPaths flow) {
    for (String output : flow.outputs().values()) {
      StagedOutput.refuseExisting(Locations.path(output));
    }
  }
}

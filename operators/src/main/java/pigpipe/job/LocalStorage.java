package pigpipe.job;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import pigpipe.cluster.RemoteFiles;
import pigpipe.io.InputFiles;
import pigpipe.io.Locations;
import pigpipe.io.StagedOutput;

/**
 * The files of a run on one machine. A stored result is a link in the workspace to a hidden folder
 * near its target, or, if the target is a URI, a folder that is sent there at the end.
 */
final class LocalStorage implements Storage {
  private final Workspace work;

  LocalStorage(Workspace work) {
    this.work = work;
  }

  @Override
  public void begin(FlowPaths flow) throws IOException {
    for (String input : flow.inputs()) {
      if (Locations.isRemote(input)) {
        RemoteFiles.requireInput(input);
      } else {
        InputFiles.expand(input);
      }
    }
    refuseExisting(flow);
    for (Map.Entry<String, String> output : flow.outputs().entrySet()) {
      Path result = work.result(output.getKey());
      if (Locations.isRemote(output.getValue())) {
        Files.createDirectory(result);
      } else {
        Path target = Locations.path(output.getValue());
        Path hidden = StagedOutput.hiddenFolder(target);
        Files.createSymbolicLink(result, hidden.toAbsolutePath());
        StagedOutput.makeFolder(hidden, target);
      }
    }
  }

  @Override
  public void commit(FlowPaths flow, OutputStream stdout) throws IOException {
    refuseExisting(flow);
    for (Map.Entry<String, String> output : flow.outputs().entrySet()) {
      Path result = work.result(output.getKey());
      if (Locations.isRemote(output.getValue())) {
        RemoteFiles.publish(result, output.getValue());
      } else {
        StagedOutput.publish(Files.readSymbolicLink(result), Locations.path(output.getValue()));
      }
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
    RemoteFiles.runFileCommand(words, stdout);
  }

  private static void refuseExisting(FlowPaths flow) {
    for (String output : flow.outputs().values()) {
      if (Locations.isRemote(output)) {
        RemoteFiles.refuseExisting(output);
      } else {
        StagedOutput.refuseExisting(Locations.path(output));
      }
    }
  }
}

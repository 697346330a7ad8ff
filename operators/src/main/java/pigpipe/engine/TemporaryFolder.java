package pigpipe.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import pigpipe.error.Failure;
import pigpipe.io.Locations;

/** Makes folders that last as long as the process. */
public final class TemporaryFolder {
  private TemporaryFolder() {}

  /** A new, private folder, whose name tells its purpose. */
  public static Path create(String purpose) {
    Path parent = Settings.forScripts().temp();
    try {
      Path folder = Files.createTempDirectory(parent, "pigpipe-" + purpose + ".").toAbsolutePath();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> remove(folder)));
      return folder;
    } catch (IOException e) {
      throw Failure.io("make a folder in " + parent, e).hint("Set TMPDIR to a writable folder.");
    }
  }

  /**
   * After a signal, child processes are told to stop. They may need the folder until they have
   * tidied up.
   */
  private static void remove(Path folder) {
    List<ProcessHandle> children = ProcessHandle.current().children().toList();
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
    children.forEach(child -> child.onExit().join());
    Locations.delete(folder);
  }
}

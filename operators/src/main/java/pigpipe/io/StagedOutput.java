package pigpipe.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import pigpipe.error.Failure;

/**
 * An output folder that is complete or absent. It is written under a hidden name and then renamed.
 * Missing parents are made only at that moment, so a run that fails leaves none behind.
 */
public final class StagedOutput {
  private final String target;
  private final Path folder;
  private final Consumer<Path> publisher;
  private final Thread onSignal = new Thread(this::abort);
  private boolean settled;

  private StagedOutput(String target, Path folder, Consumer<Path> publisher) {
    this.publisher = publisher;
    this.target = target;
    this.folder = folder;
  }

  /** Starts an output that is removed if this process ends, for any reason, before its commit. */
  public static StagedOutput begin(Path target) {
    refuseExisting(target);
    StagedOutput output =
        in(hiddenFolder(target), target.toString(), folder -> publish(folder, target));
    makeFolder(output.folder, target);
    return output;
  }

  /**
   * The same for a target that takes more than a rename: {@code publisher} moves the folder there.
   */
  public static StagedOutput in(Path folder, String target, Consumer<Path> publisher) {
    StagedOutput output = new StagedOutput(target, folder, publisher);
    Runtime.getRuntime().addShutdownHook(output.onSignal);
    return output;
  }

  /** Where the parts are to be written. */
  public Path folder() {
    return folder;
  }

  /** Marks the folder complete and gives it the target's name. */
  public synchronized void commit() {
    if (settled) {
      throw Failure.run("the run was stopped before " + target + " was complete");
    }
    publisher.accept(folder);
    settled = true;
  }

  /** Removes what was written. After a commit it does nothing. */
  public synchronized void abort() {
    if (!settled) {
      settled = true;
      discard(folder);
    }
  }

  /** Fails if something already has the target's name. */
  public static void refuseExisting(Path target) {
    if (Locations.exists(target)) {
      throw Failure.run("output " + target + " already exists")
          .hint("Remove it first (in a script: rmf " + target + "), or choose another path.");
    }
  }

  /** A new hidden name on the target's file system: in the nearest folder above it that exists. */
  public static Path hiddenFolder(Path target) {
    Path top = target;
    while (top.getParent() != null && !Locations.exists(top.getParent())) {
      top = top.getParent();
    }
    String id = Long.toHexString(ThreadLocalRandom.current().nextLong());
    return top.resolveSibling(".pigpipe-" + id);
  }

  /** Makes the hidden folder of a target. */
  public static void makeFolder(Path folder, Path target) {
    try {
      Files.createDirectory(folder);
    } catch (IOException e) {
      throw Failure.io("create " + target, e);
    }
  }

  /**
   * Adds _SUCCESS to a folder and renames it. Of two runs with one target only the first succeeds,
   * because the system never renames over a folder that holds a file.
   */
  public static void publish(Path folder, Path target) {
    try {
      Files.write(folder.resolve("_SUCCESS"), new byte[0]);
    } catch (IOException e) {
      throw Failure.io("create " + target, e);
    }
    rename(folder, target);
  }

  /** Gives a finished folder the target's name. */
  public static void rename(Path folder, Path target) {
    refuseExisting(target);
    try {
      Path parent = target.toAbsolutePath().resolveSibling("");
      if (!Files.isDirectory(parent)) {
        Files.createDirectories(parent);
      }
      Files.move(folder, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      refuseExisting(target);
      throw Failure.io("create " + target, e);
    }
  }

  /** Renames the folder first, so that threads that still write can add no file to it. */
  private static void discard(Path folder) {
    Path doomed = folder.resolveSibling(folder.getFileName() + "-discarded");
    Locations.delete(folder.toFile().renameTo(doomed.toFile()) ? doomed : folder);
  }
}

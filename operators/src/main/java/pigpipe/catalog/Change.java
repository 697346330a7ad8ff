package pigpipe.catalog;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import pigpipe.error.Failure;
import pigpipe.io.Locations;
import pigpipe.io.StagedOutput;

/**
 * One change to a warehouse, made wholly or not at all. Under a lock, all that is new is prepared
 * under hidden names. The renames that put it in place are then written to a journal, from which
 * the next process finishes them if this one is killed.
 */
final class Change {
  private static final String MOVE = "move";
  private static final String DELETE = "delete";
  private final Warehouse warehouse;
  private final List<List<String>> moves = new ArrayList<>();
  private final List<Path> prepared = new ArrayList<>();
  private final List<List<String>> trash = new ArrayList<>();
  private final Set<Path> discarded = new HashSet<>();

  /** Says what is to change. */
  @FunctionalInterface
  interface Work {
    void prepare(Change change) throws IOException;
  }

  private Change(Warehouse warehouse) {
    this.warehouse = warehouse;
  }

  static boolean isPending(Warehouse warehouse) {
    return Files.exists(journal(warehouse));
  }

  /** A file lock keeps out other processes, but not the threads of this one. */
  static synchronized void make(Warehouse warehouse, Work work) {
    try (FileChannel lock =
        FileChannel.open(
            Files.createDirectories(warehouse.catalog()).resolve("lock"),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE)) {
      lock.lock();
      finish(warehouse);
      new Change(warehouse).record(work);
      finish(warehouse);
    } catch (IOException e) {
      throw Failure.io("change the warehouse " + warehouse.root(), e);
    }
  }

  /** A new hidden folder on a target's file system. */
  Path folderBeside(Path target) throws IOException {
    Path hidden = beside(target);
    prepared.add(hidden);
    trash.add(List.of(stored(hidden)));
    return Files.createDirectory(hidden);
  }

  void write(Path file, Entry entry) {
    try {
      move(durable(folderBeside(file).resolve("entry"), entry), file);
    } catch (IOException e) {
      throw Failure.io("write " + file, e);
    }
  }

  void move(Path from, Path to) throws IOException {
    Files.createDirectories(to.toAbsolutePath().resolveSibling(""));
    moves.add(List.of(stored(from), stored(to)));
  }

  /** Removes a file or folder, if it is there. */
  void discard(Path path) throws IOException {
    if (!Locations.exists(path) || !discarded.add(path)) {
      return;
    }
    if (Files.isDirectory(path, java.nio.file.LinkOption.NOFOLLOW_LINKS)) {
      Path real = path.toRealPath();
      if (Path.of("").toRealPath().startsWith(real)
          || warehouse.catalog().toRealPath().startsWith(real)) {
        throw Failure.run(
                "will not replace or remove "
                    + path
                    + ", as the warehouse or the current folder is inside it")
            .hint("Check that no variable in the path is empty.");
      }
    }
    Path hidden = beside(path);
    move(path, hidden);
    trash.add(List.of(stored(hidden)));
  }

  private void record(Work work) throws IOException {
    try {
      work.prepare(this);
      Path draft =
          durable(
              journal(warehouse).resolveSibling("journal.new"),
              Entry.EMPTY.withAll(MOVE, moves).withAll(DELETE, trash));
      Files.move(draft, journal(warehouse), StandardCopyOption.ATOMIC_MOVE);
      prepared.clear();
    } finally {
      prepared.forEach(Locations::delete);
    }
  }

  /**
   * Every step can be taken again: a move is over when its source is gone or its folder has
   * arrived.
   */
  private static void finish(Warehouse warehouse) throws IOException {
    Entry journal = Warehouse.read(journal(warehouse));
    if (journal == null) {
      return;
    }
    Path root = warehouse.root().toRealPath();
    for (List<String> move : journal.all(MOVE)) {
      Path from = root.resolve(move.get(0));
      Path to = root.resolve(move.get(1));
      if (Locations.exists(from) && !Files.isDirectory(to)) {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
      }
    }
    // The journal goes first: without the old folders, it would take the new ones for them.
    Files.delete(journal(warehouse));
    for (List<String> old : journal.all(DELETE)) {
      Locations.delete(root.resolve(old.get(0)));
    }
  }

  /** Another process may run in another folder, or reach the warehouse by another name. */
  private String stored(Path path) throws IOException {
    Path absolute = path.toAbsolutePath().normalize();
    return warehouse
        .root()
        .toRealPath()
        .relativize(absolute.resolveSibling("").toRealPath().resolve(absolute.getFileName()))
        .toString();
  }

  private static Path beside(Path target) {
    return StagedOutput.hiddenFolder(target.toAbsolutePath().normalize());
  }

  private static Path journal(Warehouse warehouse) {
    return warehouse.catalog().resolve("journal");
  }

  private static Path durable(Path file, Entry entry) throws IOException {
    return Files.writeString(
        file,
        entry.text(),
        StandardOpenOption.CREATE,
        StandardOpenOption.TRUNCATE_EXISTING,
        StandardOpenOption.SYNC);
  }
}

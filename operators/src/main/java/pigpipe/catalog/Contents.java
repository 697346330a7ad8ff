package pigpipe.catalog;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import pigpipe.error.Failure;
import pigpipe.io.InputFiles;
import pigpipe.io.Locations;

/** Puts files into tables and folders, under the names that Hive gives them. */
public final class Contents {
  /**
   * With a bucket's number, the last folder of the rows that a flow stores for a bucketed table.
   */
  public static final String BUCKET = "bucket-";

  private final Warehouse warehouse;
  private final Change change;

  Contents(Warehouse warehouse, Change change) {
    this.warehouse = warehouse;
    this.change = change;
  }

  /** {@code partition} is one that is written even if no row is for it; empty if there is none. */
  void insert(Table table, Path rows, boolean overwrite, String partition) throws IOException {
    var names = new TreeSet<>(Partitions.folders(complete(rows), table.partitionColumns().names()));
    if (!partition.isEmpty()) {
      names.add(partition);
    }
    Map<String, String> partitions = warehouse.partitions(table.name());
    for (String name : names) {
      Path target = warehouse.folder(table, Partitions.checked(table, name), partitions);
      Path fresh = change.folderBeside(real(target));
      gather(rows.resolve(name), table.buckets(), fresh);
      place(fresh, target, overwrite);
    }
    register(table, names, partitions);
  }

  void load(Table table, String pattern, boolean overwrite, String partition, boolean moves)
      throws IOException {
    Map<String, String> partitions = warehouse.partitions(table.name());
    Path target = warehouse.folder(table, Partitions.checked(table, partition), partitions);
    Path fresh = change.folderBeside(real(target));
    for (Path file : InputFiles.expand(pattern)) {
      Files.copy(file, freeName(fresh, file.getFileName().toString(), Set.of()));
      if (moves && !(overwrite && real(file).startsWith(real(target)))) {
        change.discard(file);
      }
    }
    place(fresh, target, overwrite);
    register(table, List.of(partition), partitions);
  }

  void export(Path rows, Path target) throws IOException {
    if (Files.isRegularFile(target)) {
      throw Failure.run(target + " is a file").hint("Name a folder.");
    }
    Path fresh = change.folderBeside(real(target));
    gather(complete(rows), 0, fresh);
    place(fresh, target, true);
  }

  /** Rows that a cluster has stored on a file system of its own must not be taken for no rows. */
  private static Path complete(Path rows) {
    if (!Files.exists(rows.resolve("_SUCCESS"))) {
      throw Failure.run("the new rows are not in " + rows + ", so nothing was changed")
          .hint(
              "With tables, Hadoop's default file system must be the one that holds the warehouse.");
    }
    return rows;
  }

  private void register(Table table, Collection<String> names, Map<String, String> partitions) {
    if (table.isPartitioned()) {
      names.forEach(name -> partitions.putIfAbsent(name, ""));
      warehouse.setPartitions(table.name(), partitions, change);
    }
  }

  /** A bucket is one file, and exists even when it is empty. */
  private static void gather(Path rows, int buckets, Path fresh) throws IOException {
    int number = 0;
    for (Path part : buckets == 0 ? parts(rows) : List.<Path>of()) {
      Files.move(part, fresh.resolve(fileName(number++)));
    }
    for (int bucket = 0; bucket < buckets; bucket++) {
      try (OutputStream out = Files.newOutputStream(fresh.resolve(fileName(bucket)))) {
        for (Path part : parts(rows.resolve(BUCKET + bucket))) {
          Files.copy(part, out);
        }
      }
    }
  }

  private static List<Path> parts(Path folder) {
    List<Path> parts = Files.isDirectory(folder) ? Locations.children(folder) : new ArrayList<>();
    parts.removeIf(
        part ->
            InputFiles.isHidden(part) || Files.isDirectory(part) || part.toFile().length() == 0);
    return parts;
  }

  private void place(Path fresh, Path target, boolean overwrite) throws IOException {
    if (overwrite) {
      change.discard(real(target));
      change.move(fresh, real(target));
      return;
    }
    Files.createDirectories(real(target));
    var taken = new HashSet<Path>();
    for (Path file : Locations.children(fresh)) {
      Path name = freeName(target, file.getFileName().toString(), taken);
      taken.add(name);
      change.move(file, name);
    }
  }

  private static Path freeName(Path folder, String name, Set<Path> taken) {
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    Path path = folder.resolve(name);
    for (int copy = 1; Locations.exists(path) || taken.contains(path); copy++) {
      path = folder.resolve(name.substring(0, dot) + "_copy_" + copy + name.substring(dot));
    }
    return path;
  }

  /** A folder that is reached through a link is replaced where it lies. */
  private static Path real(Path path) throws IOException {
    return Files.exists(path) ? path.toRealPath() : path;
  }

  private static String fileName(int number) {
    return "0".repeat(Math.max(0, 6 - Integer.toString(number).length())) + number + "_0";
  }
}

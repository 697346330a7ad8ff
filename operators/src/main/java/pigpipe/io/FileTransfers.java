package pigpipe.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import pigpipe.error.Failure;

/** The file commands that take sources and, last, a destination. */
final class FileTransfers {
  private FileTransfers() {}

  static void copy(List<String> locations, boolean overwrite) throws IOException {
    List<Path> sources = sources(locations);
    for (Path source : sources) {
      copyTree(source, target(source, sources.size(), locations, overwrite));
    }
  }

  static void move(List<String> locations) throws IOException {
    List<Path> sources = sources(locations);
    for (Path source : sources) {
      Path target = target(source, sources.size(), locations, false);
      if (!source.toFile().renameTo(target.toFile())) {
        // The target is on another file system.
        copyTree(source, target);
        Locations.delete(source);
      }
    }
  }

  static void concatenate(List<String> locations, boolean append, boolean lineEnds)
      throws IOException {
    Path target = destination(locations);
    List<Path> files = new ArrayList<>();
    for (String pattern : locations.subList(0, locations.size() - 1)) {
      files.addAll(InputFiles.expand(pattern));
    }
    for (Path file : files) {
      refuseItself(file, target);
    }
    makeParent(target);
    StandardOpenOption mode =
        append ? StandardOpenOption.APPEND : StandardOpenOption.TRUNCATE_EXISTING;
    try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.CREATE, mode)) {
      for (Path file : files) {
        Files.copy(file, out);
        if (lineEnds) {
          out.write('\n');
        }
      }
    }
  }

  private static List<Path> sources(List<String> locations) {
    List<Path> sources = new ArrayList<>();
    for (String pattern : locations.subList(0, locations.size() - 1)) {
      sources.addAll(Glob.require(pattern));
    }
    return sources;
  }

  private static Path destination(List<String> locations) {
    return Locations.path(locations.get(locations.size() - 1));
  }

  private static Path target(Path source, int sources, List<String> locations, boolean overwrite)
      throws IOException {
    Path target = destination(locations);
    if (Files.isDirectory(target)) {
      target = target.resolve(String.valueOf(source.getFileName()));
    } else if (sources > 1) {
      throw Failure.run(target + " is not a folder, so it cannot take several files")
          .hint("Make it first, with mkdir.");
    }
    refuseItself(source, target);
    if (!overwrite && Locations.exists(target)) {
      throw Failure.run(target + " already exists").hint("Remove it first, with rmf.");
    }
    makeParent(target);
    return target;
  }

  private static void refuseItself(Path source, Path target) throws IOException {
    Path existing = target.toAbsolutePath();
    while (!Files.exists(existing)) {
      existing = existing.resolveSibling("").toAbsolutePath();
    }
    if (existing.toRealPath().startsWith(source.toRealPath())) {
      throw Failure.run("cannot put " + source + " into itself");
    }
  }

  private static void makeParent(Path target) throws IOException {
    Path parent = target.resolveSibling("");
    if (!Files.isDirectory(parent)) {
      Files.createDirectories(parent);
    }
  }

  private static void copyTree(Path source, Path target) throws IOException {
    if (!Files.isDirectory(source)) {
      Files.copy(source, target, StandardCopyOption.REPLACE_EXISTING);
      return;
    }
    Files.createDirectories(target);
    for (Path child : Locations.children(source)) {
      copyTree(child, target.resolve(child.getFileName()));
    }
  }
}

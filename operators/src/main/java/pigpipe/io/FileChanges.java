package pigpipe.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import pigpipe.error.Failure;

/** The file commands that make, remove or alter files in place. */
final class FileChanges {
  private FileChanges() {}

  static void makeFolders(List<String> locations, boolean withParents) throws IOException {
    for (String location : locations) {
      Path folder = Locations.path(location);
      if (withParents && Files.isDirectory(folder)) {
        continue;
      }
      if (Locations.exists(folder)) {
        throw Failure.run("cannot make the folder " + folder + ": the name is taken");
      }
      Files.createDirectories(folder);
    }
  }

  static void touch(List<String> locations) throws IOException {
    for (String location : locations) {
      Files.write(
          Locations.path(location),
          new byte[0],
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    }
  }

  static void remove(List<String> patterns, boolean folders, boolean ifExists, OutputStream out)
      throws IOException {
    for (String pattern : patterns) {
      for (Path path : ifExists ? Glob.find(pattern) : Glob.require(pattern)) {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
          checkRemovable(path, folders);
        }
        Locations.delete(path);
        out.write(("Deleted " + path + "\n").getBytes(UTF_8));
      }
    }
  }

  static void removeEmpty(List<String> patterns) throws IOException {
    for (String pattern : patterns) {
      for (Path path : Glob.require(pattern)) {
        if (!Files.isDirectory(path) || !Locations.children(path).isEmpty()) {
          throw Failure.run(path + " is not an empty folder").hint("Remove it with rm.");
        }
        Files.delete(path);
      }
    }
  }

  /** The system's chmod knows every way of writing a mode. */
  static void setMode(List<String> modeAndPatterns, boolean recursive) throws IOException {
    List<String> command = new ArrayList<>(List.of("chmod"));
    if (recursive) {
      command.add("-R");
    }
    command.addAll(List.of("--", modeAndPatterns.get(0)));
    for (String pattern : modeAndPatterns.subList(1, modeAndPatterns.size())) {
      Glob.require(pattern).forEach(path -> command.add(path.toString()));
    }
    if (new ProcessBuilder(command).inheritIO().start().onExit().join().exitValue() != 0) {
      throw Failure.run("cannot change the mode of " + modeAndPatterns.get(1));
    }
  }

  /** A parameter that came out empty turns "rmf $out/" or "rmf ./$out" into a disaster. */
  private static void checkRemovable(Path folder, boolean folders) throws IOException {
    if (!folders) {
      throw Failure.run(folder + " is a folder").hint("Remove it with fs -rm -r.");
    }
    if (Path.of("").toRealPath().startsWith(folder.toRealPath())) {
      throw Failure.run("will not remove " + folder + ", as this command runs inside it")
          .hint("Check that no parameter in the path is empty.");
    }
  }
}

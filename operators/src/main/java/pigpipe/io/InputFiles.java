package pigpipe.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pigpipe.error.Failure;
import pigpipe.error.Suggestions;

/** Finds the files that a LOAD or an operator's argument stands for. */
public final class InputFiles {
  private InputFiles() {}

  /**
   * Expands a comma list of files, folders and globs. Folders are read to any depth, in order of
   * name, without the names that start with _ or a dot. A file listed twice is read twice. Text
   * that is the name of something, be it hidden or a pipe, is never taken as a list or a glob.
   */
  public static List<Path> expand(String pattern) {
    List<Path> files = new ArrayList<>();
    boolean literal = Locations.exists(Locations.path(pattern));
    for (String item : literal ? List.of(pattern) : Glob.splitList(pattern)) {
      for (Path path : matches(Locations.local(item))) {
        collect(path, files);
      }
    }
    return files;
  }

  /** Tells whether Hadoop would pass over this name, as it does over _SUCCESS. */
  public static boolean isHidden(Path path) {
    String name = String.valueOf(path.getFileName());
    return name.startsWith("_") || name.startsWith(".");
  }

  private static List<Path> matches(String item) {
    Path literal = Path.of(item);
    if (Locations.exists(literal)) {
      return List.of(literal);
    }
    List<Path> matches = Glob.matches(item);
    matches.removeIf(InputFiles::isHidden);
    if (matches.isEmpty()) {
      throw Glob.isPattern(item)
          ? Failure.run("no file matches " + item).hint(whereItLooked(literal))
          : missing(literal);
    }
    return matches;
  }

  private static void collect(Path path, List<Path> files) {
    if (!Files.exists(path)) {
      throw Failure.run("input " + path + " is a link that leads nowhere");
    }
    if (!Files.isDirectory(path)) {
      files.add(path);
      return;
    }
    refuseLoop(path);
    for (Path child : Locations.children(path)) {
      if (!isHidden(child)) {
        collect(child, files);
      }
    }
  }

  private static void refuseLoop(Path folder) {
    try {
      if (Files.isSymbolicLink(folder)
          && folder.resolveSibling("").toRealPath().startsWith(folder.toRealPath())) {
        throw Failure.run("input " + folder + " is a link to a folder that holds it")
            .hint("Remove the link, or name the files with a glob.");
      }
    } catch (IOException e) {
      throw Failure.io("read " + folder, e);
    }
  }

  private static Failure missing(Path path) {
    String suggestion = nearName(path);
    return Failure.run("input " + path + " does not exist")
        .hint(suggestion.isEmpty() ? whereItLooked(path) : suggestion);
  }

  /** Corrects the first name in the path that is not there. */
  private static String nearName(Path path) {
    Path wrong = path;
    while (wrong.getParent() != null && !Files.exists(wrong.getParent())) {
      wrong = wrong.getParent();
    }
    Path folder = wrong.resolveSibling("");
    if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
      return "";
    }
    List<String> names = new ArrayList<>();
    for (Path child : Locations.children(folder)) {
      String name = child.getFileName().toString();
      if (name.startsWith(wrong.getFileName() + ".")) {
        return "Did you mean " + name + "?";
      }
      names.add(name);
    }
    return Suggestions.didYouMean(wrong.getFileName().toString(), names);
  }

  private static String whereItLooked(Path path) {
    return path.isAbsolute() ? "" : "Relative paths start from the folder where the command runs.";
  }
}

package pigpipe.toolkit.cases;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import pigpipe.error.Failure;
import pigpipe.io.InputFiles;
import pigpipe.io.Locations;

/**
 * A folder that tests a script. A file in {@code input} takes the place of the relation that it is
 * named after, and a file in {@code expected} holds the rows that its relation must have.
 */
public record TestCase(String name, Path folder) {
  private static final String INPUT = "input";
  private static final String EXPECTED = "expected";

  /** The cases at any depth of a folder, which may be one itself. */
  public static List<TestCase> under(Path root) {
    if (!Files.isDirectory(root)) {
      throw Failure.usage(root + " is not a folder of test cases");
    }
    var cases = new ArrayList<TestCase>();
    collect(root, cases);
    if (cases.isEmpty()) {
      throw Failure.usage("there is no test case in " + root)
          .hint("A case is a folder that holds input/ALIAS.tsv and expected/ALIAS.tsv.");
    }
    return cases;
  }

  private static void collect(Path folder, List<TestCase> cases) {
    if (Files.isDirectory(folder.resolve(INPUT)) || Files.isDirectory(folder.resolve(EXPECTED))) {
      cases.add(new TestCase(folder.toString(), folder));
      return;
    }
    for (Path child : visible(folder)) {
      if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
        collect(child, cases);
      }
    }
  }

  /** The one script in the case's folder, or else in the nearest folder above it that has any. */
  public Path script() {
    for (Path place = folder;
        place != null;
        place =
            place.getParent() == null && !place.toString().isEmpty()
                ? Path.of("")
                : place.getParent()) {
      List<Path> scripts =
          visible(place).stream()
              .filter(file -> file.toString().matches(".*\\.(pig|hql)"))
              .toList();
      if (scripts.size() == 1) {
        return scripts.get(0);
      }
      if (scripts.size() > 1) {
        break;
      }
    }
    throw Failure.usage("cannot tell which script this case tests")
        .hint("Name it: pigpipe test SCRIPT FOLDER");
  }

  /** The case's file of parameters, if it has one. */
  public List<String> parameterFiles() {
    Path file = folder.resolve("params");
    return Files.exists(file) ? List.of(file.toString()) : List.of();
  }

  List<Path> inputs() {
    return visible(folder.resolve(INPUT));
  }

  List<Path> expectations() {
    return visible(folder.resolve(EXPECTED));
  }

  Path expectation(String alias) {
    return folder.resolve(EXPECTED).resolve(alias + ".tsv");
  }

  /** A file's name up to its first dot. */
  static String alias(Path file) {
    return file.getFileName().toString().split("\\.", -1)[0];
  }

  static boolean isOrdered(Path expectation) {
    return expectation.getFileName().toString().contains(".ordered");
  }

  private static List<Path> visible(Path folder) {
    return Files.isDirectory(folder)
        ? Locations.children(folder).stream().filter(file -> !InputFiles.isHidden(file)).toList()
        : List.of();
  }
}

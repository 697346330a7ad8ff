package pigpipe.toolkit.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import pigpipe.toolkit.testing.Folders;
import pigpipe.toolkit.testing.Project;

/** A script in a suite: a folder under test-data that holds {@code cases} and {@code data}. */
record Case(Path suite, Path script) {
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|\\S)+");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");

  static List<Case> all() throws IOException {
    List<Case> cases = new ArrayList<>();
    for (Path file : Folders.filesUnder(Project.TEST_DATA)) {
      Path suite = Project.TEST_DATA.resolve(Project.TEST_DATA.relativize(file).getName(0));
      if (file.startsWith(suite.resolve("cases"))
          && FilenameUtils.isExtension(file.toString(), "pig", "hql")) {
        cases.add(new Case(suite, file));
      }
    }
    return cases;
  }

  /** The area and the script, as in {@code join/left-outer}. */
  String name() {
    return FilenameUtils.removeExtension(suite.resolve("cases").relativize(script).toString());
  }

  String area() {
    return suite.resolve("cases").relativize(script).getName(0).toString();
  }

  boolean isHive() {
    return script.toString().endsWith(".hql");
  }

  /** What Apache Pig, or for HiveQL Apache Hive, printed and stored. */
  Results expected() throws IOException {
    return Results.recorded(suite.resolve("cases").resolve(name() + ".expected"));
  }

  /** The words of the script's lines that start {@code -- KEY:}, quoted as in sh. */
  List<String> directive(String key) throws IOException {
    String start = "-- " + key + ":";
    return new String(Files.readAllBytes(script), UTF_8)
        .lines()
        .filter(line -> line.startsWith(start))
        .flatMap(line -> WORD.matcher(line.substring(start.length())).results())
        .map(MatchResult::group)
        .map(word -> QUOTED.matcher(word).replaceAll("$1$2"))
        .toList();
  }

  /** Copies the data and the script into a folder, and gives the arguments that run it there. */
  List<String> layOut(Path work, String mode) throws IOException {
    Folders.copy(suite.resolve("data"), work.resolve("data"));
    String copy = isHive() ? "script.hql" : "script.pig";
    Files.copy(script, work.resolve(copy));
    List<String> arguments = new ArrayList<>(List.of("run", "-x", mode));
    arguments.addAll(directive("args"));
    arguments.add(copy);
    return arguments;
  }

  @Override
  public String toString() {
    return suite.getFileName() + ": " + name();
  }
}

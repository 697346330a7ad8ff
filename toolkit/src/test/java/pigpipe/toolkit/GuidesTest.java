package pigpipe.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pigpipe.io.Locations;
import pigpipe.toolkit.testing.Folders;
import pigpipe.toolkit.testing.Processes;
import pigpipe.toolkit.testing.Project;
import pigpipe.toolkit.testing.Selection;

/**
 * Runs the {@code console} blocks of the README, the docs and the examples, and compares what they
 * print, stderr included. A page is one session of sh, in a folder that holds a copy of examples.
 * An indented line continues a command that ends in a backslash or a bar.
 */
class GuidesTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\n(.*?)^```$");
  private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ ((?:.*[\\\\|]\n)*.*)");

  static List<String> pages() throws IOException {
    var files = new ArrayList<>(Locations.children(Project.ROOT));
    files.addAll(Folders.filesUnder(Project.ROOT.resolve("docs")));
    files.addAll(Folders.filesUnder(Project.ROOT.resolve("examples")));
    var pages = new ArrayList<String>();
    for (Path file : files) {
      String name = Project.ROOT.relativize(file).toString();
      if (name.endsWith(".md") && Selection.includes(name) && !session(file).isEmpty()) {
        pages.add(name);
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  @Execution(ExecutionMode.CONCURRENT)
  void printsWhatThePageShows(String page, @TempDir Path work) throws Exception {
    String shown = session(Project.ROOT.resolve(page));
    var script = new StringBuilder("exec 2>&1\n");
    COMMAND
        .matcher(shown)
        .results()
        .forEach(
            command ->
                script.append(
                    "cat <<'END'\n" + command.group() + "\nEND\n" + command.group(1) + "\n"));
    Folders.copy(Project.ROOT.resolve("examples"), work.resolve("examples"));

    assertThat(Processes.sh(work, script.toString()).stdout()).as(page).isEqualTo(shown);
  }

  private static String session(Path page) throws IOException {
    return BLOCK
        .matcher(Files.readString(page))
        .results()
        .map(block -> block.group(1))
        .collect(Collectors.joining());
  }
}

package pigpipe.toolkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pigpipe.toolkit.testing.Folders;
import pigpipe.toolkit.testing.Outcome;
import pigpipe.toolkit.testing.Processes;
import pigpipe.toolkit.testing.Project;
import pigpipe.toolkit.testing.Selection;
import pigpipe.toolkit.testing.UserJars;

/**
 * Runs each {@code test-data/commands/AREA/NAME/cmd} under sh, in a copy of its folder. The files
 * {@code stdout}, {@code stderr} and {@code status} hold what is expected: nothing, nothing and 0
 * where they are absent.
 */
class CommandsTest {
  private static final Path COMMANDS = Project.TEST_DATA.resolve("commands");

  @BeforeAll
  static void buildJars() throws IOException {
    UserJars.build();
  }

  static List<String> cases() throws IOException {
    return Folders.filesUnder(COMMANDS).stream()
        .filter(file -> file.endsWith("cmd"))
        .map(file -> COMMANDS.relativize(file.getParent()).toString())
        .filter(Selection::includes)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("cases")
  @Execution(ExecutionMode.CONCURRENT)
  void printsWhatIsExpected(String name, @TempDir Path work) throws Exception {
    Path folder = COMMANDS.resolve(name);
    byte[] stdout = expected(folder, "stdout", "");
    String stderr = new String(expected(folder, "stderr", ""), UTF_8);
    int status = Integer.parseInt(new String(expected(folder, "status", "0"), UTF_8).strip());
    Folders.copy(folder, work);
    for (String expectation : List.of("stdout", "stderr", "status")) {
      Files.deleteIfExists(work.resolve(expectation));
    }

    Outcome outcome = Processes.run(work, List.of("sh", "cmd"));

    assertThat(outcome.stderr()).as("stderr of %s", name).isEqualTo(stderr);
    assertThat(outcome.status()).as("status of %s", name).isEqualTo(status);
    assertThat(outcome.stdout()).as("stdout of %s", name).isEqualTo(new String(stdout, UTF_8));
    // Decoding above makes a difference readable, but hides one between bytes that are not UTF-8.
    assertThat(outcome.stdoutBytes()).as("stdout of %s", name).isEqualTo(stdout);
  }

  private static byte[] expected(Path folder, String name, String otherwise) throws IOException {
    Path file = folder.resolve(name);
    return Files.exists(file) ? Files.readAllBytes(file) : otherwise.getBytes(UTF_8);
  }
}

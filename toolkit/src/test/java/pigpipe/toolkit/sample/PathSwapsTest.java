package pigpipe.toolkit.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pigpipe.error.Failure;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.testing.Scripts;

class PathSwapsTest {
  private static final String SCRIPT =
      """
    rmf hdfs://cluster/out
    rows = LOAD 'hdfs://cluster/in/day=3/' AS (n:int);
    STORE rows INTO 'hdfs://cluster/out';
    again = LOAD 'hdfs://cluster/out/part*';
    DUMP again;
    """;

  @TempDir Path work;
  private final List<Failure> warnings = new ArrayList<>();

  @BeforeEach
  void writeInput() throws IOException {
    Files.writeString(work.resolve("a=b"), "7\n");
  }

  @ParameterizedTest
  @CsvSource({"hdfs://cluster/in/day=3, hdfs://cluster/out/", "rows, rows"})
  void commandsAndLaterLoadsFollowASwappedOutput(String input, String output) {
    Script script =
        swap(SCRIPT, input + "=" + work.resolve("a=b"), output + "=" + work.resolve("out"));
    assertThat(Scripts.run(script)).containsExactly("(7)");
    assertThat(
            Scripts.run(
                swap(
                    SCRIPT, input + "=" + work.resolve("a=b"), output + "=" + work.resolve("out"))))
        .as("a second run")
        .containsExactly("(7)");
    assertThat(warnings).isEmpty();
  }

  @Test
  void theScriptsRmfDoesNotTakeAFolderThatIsNoOutput() {
    assertThatThrownBy(() -> swap(SCRIPT, "rows=x", "rows=" + work))
        .isInstanceOf(Failure.class)
        .hasMessageContaining("exists");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"rmf hdfs://cluster", "rm hdfs://cluster/in/*", "mv hdfs://cluster/in/day=3 done"})
  void aCommandOnTheRealPathsIsLeftOut(String command) {
    Script script =
        swap(SCRIPT + command, "rows=" + work.resolve("a=b"), "rows=" + work.resolve("out"));
    assertThat(Scripts.run(script)).containsExactly("(7)");
    assertThat(warnings).hasSize(1);
  }

  @Test
  void aSwapThatFitsNothingIsRefused() {
    assertThatThrownBy(() -> swap(SCRIPT, "rows=x", "row=y"))
        .isInstanceOfSatisfying(
            Failure.class,
            failure ->
                assertThat(failure.describe())
                    .contains("--output row=y fits nothing", "hdfs://cluster/out (rows)"));
  }

  private Script swap(String text, String input, String output) {
    Script script = Scripts.analyse(work, text);
    var swaps = new PathSwaps(List.of(input), List.of(output), null);
    Script swapped = swaps.apply(script, warnings::add);
    swaps.checkAllUsed(script);
    return swapped;
  }
}

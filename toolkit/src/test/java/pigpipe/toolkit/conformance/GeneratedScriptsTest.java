package pigpipe.toolkit.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pigpipe.toolkit.cli.ResidentStages;
import pigpipe.toolkit.testing.Outcome;
import pigpipe.toolkit.testing.Project;
import pigpipe.toolkit.testing.Resident;
import pigpipe.toolkit.testing.ResidentPigpipe;

/**
 * Random scripts over random data give the same rows however they are run. For a longer search,
 * pass {@code -Dscripts=2000} and a new {@code -Dseed}.
 */
class GeneratedScriptsTest {
  private static final int SHELL_SAMPLES_ONE_IN = 20;

  @TempDir private static Path root;
  private static Resident usual;
  private static Resident spilling;
  private static Resident stages;

  @BeforeAll
  static void start() throws IOException {
    usual = ResidentPigpipe.in(root.resolve("usual"));
    spilling = new Resident(root.resolve("spilling"), ResidentPigpipe.class, "-Dpigpipe.memory=1");
    stages =
        new Resident(
            root.resolve("stages"), ResidentStages.class, "-Dpigpipe.home=" + Project.HOME);
  }

  @AfterAll
  static void stop() {
    List.of(usual, spilling, stages).forEach(Resident::close);
  }

  static LongStream seeds() {
    long first = Long.getLong("seed", 0);
    return LongStream.range(first, first + Long.getLong("scripts", 40));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyWayOfRunningGivesTheSameRows(long seed) throws IOException {
    List<String> plain = rows(seed, usual, "--no-optimize");
    String script = "seed " + seed + "\n" + RandomScript.of(seed);
    assertThat(rows(seed, usual)).as("with rewrites, %s", script).isEqualTo(plain);
    assertThat(rows(seed, usual, "--threads", "1"))
        .as("on one thread, %s", script)
        .isEqualTo(plain);
    assertThat(rows(seed, spilling)).as("with no memory, %s", script).isEqualTo(plain);
    assertThat(rows(seed, stages)).as("in stages, %s", script).isEqualTo(plain);
    if (seed % SHELL_SAMPLES_ONE_IN == 0) {
      assertThat(rows(seed, usual, "-x", "shell")).as("in the shell, %s", script).isEqualTo(plain);
    }
  }

  private static List<String> rows(long seed, Resident jvm, String... options) throws IOException {
    Path work = jvm.cleanFolder();
    RandomScript.writeData(seed, work.resolve("data"));
    Files.writeString(work.resolve("script.pig"), RandomScript.of(seed));
    Outcome outcome =
        jvm.run(
            Stream.of(List.of("run"), List.of(options), List.of("script.pig"))
                .flatMap(List::stream)
                .toList());
    assertThat(outcome.status())
        .as("seed %d%n%s%s", seed, RandomScript.of(seed), outcome.stderr())
        .isZero();
    return Results.gathered(outcome.stdoutBytes(), work).canonical(new Tolerance(List.of()));
  }
}

package pigpipe.toolkit.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import pigpipe.toolkit.cli.ResidentStages;
import pigpipe.toolkit.testing.Outcome;
import pigpipe.toolkit.testing.Processes;
import pigpipe.toolkit.testing.Project;
import pigpipe.toolkit.testing.Resident;
import pigpipe.toolkit.testing.ResidentPigpipe;
import pigpipe.toolkit.testing.Selection;
import pigpipe.toolkit.testing.UserJars;

/**
 * Runs scripts through {@code pigpipe}, and compares with what Apache Pig or Hive gave.
 *
 * <p>Every case of the listed areas runs in local mode, and as "stages": cut up by the planner, but
 * in one JVM. The other modes start several JVMs for each case, so they get two whole areas and a
 * sample of the rest. {@code -Dcases=join/} runs an area, listed or not, and {@code
 * -Dmodes=local,hadoop} runs every chosen case in just those modes.
 */
class ConformanceTest {
  private static final Path AREAS = Project.TEST_DATA.resolve("conformance/areas.txt");
  private static final List<String> IN_EVERY_MODE = List.of("basics", "filter");
  private static final int SHELL_SAMPLES_ONE_IN = 25;
  private static final int HADOOP_SAMPLES_ONE_IN = 150;

  @TempDir private static Path residentFolder;
  @TempDir private static Path stagesFolder;
  private static Resident resident;
  private static Resident stages;

  @BeforeAll
  static void start() throws IOException {
    UserJars.build();
    resident = ResidentPigpipe.in(residentFolder);
    stages = new Resident(stagesFolder, ResidentStages.class, "-Dpigpipe.home=" + Project.HOME);
  }

  @AfterAll
  static void stop() {
    resident.close();
    stages.close();
  }

  static List<Arguments> runs() throws IOException {
    Map<String, List<String>> modesByArea = new HashMap<>();
    for (String line : Files.readAllLines(AREAS)) {
      List<String> words = List.of(line.split(" +"));
      modesByArea.put(words.get(0), words.subList(1, words.size()));
    }
    List<String> unlisted = System.getProperty("cases") == null ? List.of() : List.of("local");
    List<Arguments> runs = new ArrayList<>();
    for (Case script : Case.all()) {
      List<String> listed = modesByArea.getOrDefault(script.area(), unlisted);
      if (Selection.includes(script.name()) && !listed.isEmpty()) {
        modes(script, listed).forEach(mode -> runs.add(Arguments.of(script, mode)));
      }
    }
    return runs;
  }

  private static Stream<String> modes(Case script, List<String> listed) {
    String chosen = System.getProperty("modes");
    return chosen == null
        ? listed.stream().filter(mode -> isSampled(script, mode))
        : Stream.of(chosen.split(","));
  }

  /** Sampling by name keeps the sample as it is when cases are added. */
  private static boolean isSampled(Case script, String mode) {
    int oneIn =
        switch (mode) {
          case "shell" -> SHELL_SAMPLES_ONE_IN;
          case "hadoop" -> HADOOP_SAMPLES_ONE_IN;
          default -> 1;
        };
    return IN_EVERY_MODE.contains(script.area()) || script.name().hashCode() % oneIn == 0;
  }

  @ParameterizedTest
  @MethodSource("runs")
  @Execution(ExecutionMode.CONCURRENT)
  void agreesWithApachePig(Case script, String mode, @TempDir Path work) throws Exception {
    if (mode.equals("local") || mode.equals("stages")) {
      checkInResident(script, mode, mode.equals("local") ? resident : stages);
    } else {
      check(script, mode, Processes.built(work, "pigpipe", script.layOut(work, mode)), work);
    }
  }

  private static synchronized void checkInResident(Case script, String mode, Resident jvm)
      throws IOException {
    Path work = jvm.cleanFolder();
    check(script, mode, jvm.run(script.layOut(work, "local")), work);
  }

  private static void check(Case script, String mode, Outcome outcome, Path work)
      throws IOException {
    String run = script + " in " + mode + " mode\n" + outcome.stderr();
    Results results = Results.gathered(outcome.stdoutBytes(), work);
    List<String> checks = script.directive("check");
    if (checks.contains("fails")) {
      assertThat(outcome.status()).as(run).isNotZero();
      assertThat(outcome.stderr()).as(run).doesNotContainPattern("(?m)^\\s+at [\\w.$/]+\\(");
      assertThat(results.sections().keySet()).as(run).isSubsetOf(Results.STDOUT);
      for (String word : script.directive("mentions")) {
        assertThat(outcome.stderr()).as(run).contains(word);
      }
    } else {
      Tolerance tolerance =
          new Tolerance(
              script.isHive()
                  ? Stream.concat(checks.stream(), Stream.of(Tolerance.ORDERED_MEMBERS)).toList()
                  : checks);
      assertThat(outcome.status()).as(run).isZero();
      assertThat(results.canonical(tolerance))
          .as(run)
          .containsExactlyElementsOf(script.expected().canonical(tolerance));
    }
  }
}

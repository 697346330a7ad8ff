package pigpipe.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pigpipe.toolkit.testing.Folders;
import pigpipe.toolkit.testing.Outcome;
import pigpipe.toolkit.testing.Processes;
import pigpipe.toolkit.testing.Project;

/** Ordinary commands must not load the parts of the JDK that each add tens of milliseconds. */
class StartUpTest {
  private static final List<String> SLOW =
      List.of(
          "java.lang.runtime.ObjectMethods",
          "java.time.zone.ZoneRulesProvider",
          "java.sql.Time",
          "java.util.logging.Logger",
          "java.security.SecureRandom");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "pigpipe run -p output=out sales.pig",
        "pigpipe run -p output=out varied.pig",
        "pig-filter '$3 > 1' sales.tsv then join --by '$0' --with sales.tsv then order '$1'",
        "pig-group '$0' --generate 'group, SUM($3)' --map <sales.tsv"
      })
  void loadsNothingSlow(String command, @TempDir Path work) throws Exception {
    Folders.copy(Project.ROOT.resolve("launcher/training"), work);

    Outcome outcome =
        Processes.sh(work, "PIGPIPE_JAVA_OPTS=-Xlog:class+load:file=classes:none " + command);

    assertThat(outcome.status()).as(outcome.stderr()).isZero();
    assertThat(
            Files.readAllLines(work.resolve("classes")).stream()
                .map(line -> line.split(" ", 2)[0])
                .filter(name -> SLOW.contains(name) || name.endsWith("graph.Executor")))
        .containsExactly("pigpipe.graph.Executor");
  }
}

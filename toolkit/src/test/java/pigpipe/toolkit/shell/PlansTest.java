package pigpipe.toolkit.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pigpipe.toolkit.testing.Folders;
import pigpipe.toolkit.testing.Outcome;
import pigpipe.toolkit.testing.Project;
import pigpipe.toolkit.testing.Resident;
import pigpipe.toolkit.testing.ResidentPigpipe;

/**
 * Compares the plan of each {@code test-data/plans/NAME.pig} with {@code NAME.sh}, so that a change
 * to the planner reads as a diff. To record one, run {@code pigpipe plan NAME.pig >NAME.sh} in that
 * folder.
 */
class PlansTest {
  @Test
  void printsTheRecordedPlans(@TempDir Path root) throws IOException {
    try (Resident pigpipe = ResidentPigpipe.in(root)) {
      Path work = pigpipe.cleanFolder();
      Folders.copy(Project.TEST_DATA.resolve("plans"), work);
      List<Path> scripts =
          Folders.filesUnder(work).stream()
              .filter(file -> file.toString().endsWith(".pig"))
              .toList();
      assertThat(scripts).isNotEmpty();
      for (Path script : scripts) {
        String name = script.getFileName().toString();
        Outcome outcome = pigpipe.run(List.of("plan", name));
        assertThat(outcome.stdout())
            .as(name + outcome.stderr())
            .isEqualTo(Files.readString(work.resolve(name.replace(".pig", ".sh"))));
      }
    }
  }
}

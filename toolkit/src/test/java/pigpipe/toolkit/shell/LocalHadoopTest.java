package pigpipe.toolkit.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pigpipe.toolkit.testing.Outcome;
import pigpipe.toolkit.testing.Processes;

/** Jobs on Hadoop's local job runner. The folder test-data/commands/hadoop has more. */
class LocalHadoopTest {
  @Test
  void severalMappersAndReducersGiveLocalModesRowsAndSummary(@TempDir Path work) throws Exception {
    Outcome local = Methods.prepare(work);
    Outcome hadoop =
        Processes.sh(
            work,
            "pigpipe -x hadoop -D fs.local.block.size=80000 -p in=in -p out=hadoop methods.pig");
    assertThat(hadoop.stderr()).isEqualTo(local.stderr().replace("local/", "hadoop/"));
    Methods.check(work, "hadoop");
  }
}

package pigpipe.toolkit.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pigpipe.toolkit.hive.HiveAnalyser;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.source.SourceText;
import pigpipe.toolkit.testing.Scripts;

/** A dry run must print what a real one prints, and change nothing. */
class DryTablesTest {
  private static final String EARLIER =
      """
    CREATE TABLE t (n INT); INSERT INTO t VALUES (1), (2);
    CREATE TABLE p (n INT) PARTITIONED BY (d STRING);
    INSERT INTO p VALUES (1, 'a'), (2, 'b');
    """;

  @TempDir Path work;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE TABLE r AS SELECT n + 1 AS m FROM t",
        "CREATE TABLE r (n INT)",
        "INSERT INTO t SELECT n * 10 FROM t; CREATE VIEW r AS SELECT * FROM t",
        "INSERT OVERWRITE TABLE t SELECT 5; ALTER TABLE t RENAME TO r",
        "ALTER TABLE t RENAME TO r; ALTER TABLE r ADD COLUMNS (s STRING)",
        "DROP TABLE t; CREATE TABLE t (n INT); LOAD DATA LOCAL INPATH '~/in' INTO TABLE t; ALTER TABLE t RENAME TO r",
        "TRUNCATE TABLE t; INSERT INTO t VALUES (3); ALTER TABLE t RENAME TO r",
        "INSERT OVERWRITE TABLE p PARTITION (d='a') SELECT 9; ALTER TABLE p RENAME TO r",
        "LOAD DATA LOCAL INPATH '~/in' OVERWRITE INTO TABLE p PARTITION (d='b'); ALTER TABLE p RENAME TO r",
        "ALTER TABLE p ADD PARTITION (d='c') LOCATION '~/in'; ALTER TABLE p DROP PARTITION (d='a'); CREATE VIEW r AS SELECT * FROM p"
      })
  void givesTheRowsOfARealRun(String statements) throws IOException {
    Files.writeString(Files.createDirectory(work.resolve("in")).resolve("rows"), "7\n");
    Scripts.run(TableSteps.apply(read(EARLIER)));
    String script = statements + "; SELECT * FROM r;";

    List<String> dry = Scripts.run(DryTables.of(read(script), table -> false));

    assertThat(Scripts.run(TableSteps.apply(read("SELECT * FROM t; SELECT * FROM p;"))))
        .containsExactlyInAnyOrder("1", "2", "1\ta", "2\tb");
    assertThat(dry)
        .containsExactlyInAnyOrderElementsOf(Scripts.run(TableSteps.apply(read(script))));
  }

  private Script read(String text) {
    var analyser =
        new HiveAnalyser(new Catalog(work.resolve("warehouse").toString(), "run"), Map.of());
    analyser.read(SourceText.of("test.hql", text.replace("~", work.toString())));
    return analyser.take("test.hql");
  }
}

package pigpipe.toolkit.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import pigpipe.toolkit.testing.Cluster;
import pigpipe.toolkit.testing.Outcome;
import pigpipe.toolkit.testing.Processes;

/** Jobs on HDFS and YARN. {@code make test-hadoop} runs them. */
@EnabledIfSystemProperty(named = "pigpipe.cluster", matches = "true")
class ClusterTest {
  private static Cluster cluster;

  @BeforeAll
  @Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  static void start() throws Exception {
    cluster = Cluster.start();
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.close();
  }

  private static Outcome sh(Path work, String script) throws Exception {
    return Processes.sh(work, "set -e; PATH='" + cluster.bin() + "':$PATH\n" + script);
  }

  private static String succeed(Path work, String script) throws Exception {
    Outcome outcome = sh(work, script);
    assertThat(outcome.status()).as(outcome.stderr()).isZero();
    return outcome.stdout();
  }

  @Test
  void everyMethodGivesLocalModesRowsThoughAnAttemptFails(@TempDir Path work) throws Exception {
    Outcome local = Methods.prepare(work);
    Outcome yarn =
        sh(
            work,
"""
hadoop fs -D dfs.blocksize=81920 -put in in
pigpipe plan -o job -p in=in -p out=yarn methods.pig
# The first attempt of one reducer writes its rows, and then fails.
sed 's/^exec //' job/1-reduce.sh >edited
echo "case \\$mapreduce_task_attempt_id in *_r_000001_0) touch '$PWD/failed'; exit 1 ;; esac" >>edited
mv edited job/1-reduce.sh
sh job/run.sh --hadoop
""");
    assertThat(yarn.stderr()).endsWith(local.stderr().replace("local/", "yarn/"));
    assertThat(work.resolve("failed")).exists();
    assertThat(succeed(work, "hadoop fs -get yarn; hadoop fs -ls -C \"$PIGPIPE_HADOOP_TMP\""))
        .isEmpty();
    Methods.check(work, "yarn");
  }

  @Test
  void aSecondAttemptSamplesTheSameRows(@TempDir Path work) throws Exception {
    Files.writeString(
        work.resolve("lottery.pig"),
        """
        tickets = LOAD 'tickets' AS (n:int);
        drawn = FOREACH (SAMPLE tickets 0.5) GENERATE n, RANDOM();
        prizes = FOREACH (SAMPLE (DISTINCT drawn) 0.5) GENERATE *, RANDOM();
        DUMP prizes;
        """);
    String prizes =
        succeed(
            work,
            """
            seq 50000 | hadoop fs -put - tickets
            pigpipe plan -o job lottery.pig
            # Each attempt keeps a copy of its rows, and each first one then fails.
            for role in map reduce; do
              mv job/1-$role.sh $role.sh
              sed 's/^exec /rows() { /' $role.sh >job/1-$role.sh
              cat >>job/1-$role.sh <<EOF
            }
            attempt=\\${mapreduce_task_attempt_id##*_}
            rows "\\$@" | tee '$PWD'/$role-\\$attempt
            [ \\$attempt != 0 ]
            EOF
            done
            sh job/run.sh --hadoop
            """);
    assertThat(prizes.lines().count()).isBetween(11_000L, 14_000L);
    assertThat(work.resolve("map-0"))
        .isNotEmptyFile()
        .hasSameBinaryContentAs(work.resolve("map-1"));
    assertThat(work.resolve("reduce-0"))
        .hasContent(prizes)
        .hasSameBinaryContentAs(work.resolve("reduce-1"));
  }

  @Test
  void aRunOnOneMachineReadsAndWritesHdfs(@TempDir Path work) throws Exception {
    Files.writeString(work.resolve("numbers"), "1\n2\n");
    Files.writeString(
        work.resolve("copy.pig"),
"""
copyFromLocal numbers hdfs:///$mode-numbers;
a = LOAD 'hdfs:///$mode-num*' AS (n:int);
b = FOREACH a GENERATE n * 2 AS twice;
STORE b INTO 'hdfs:///$mode/doubled.gz' USING PigStorage(',', '-schema');
cat hdfs:///$mode/doubled.gz;
""");
    for (String mode : List.of("local", "shell")) {
      assertThat(succeed(work, "pigpipe -x " + mode + " -p mode=" + mode + " copy.pig"))
          .isEqualTo("2\n4\n");
    }
    assertThat(sh(work, "pigpipe -p mode=local copy.pig").stderr())
        .contains("output hdfs:/local/doubled.gz already exists");
    assertThat(succeed(work, "pigpipe -x hadoop -e \"d = LOAD '/local/doubled.gz'; DESCRIBE d;\""))
        .isEqualTo("d: {twice: int}\n");
    assertThat(
            succeed(
                work, "pigpipe -x hadoop -e \"d = LOAD '/local/doubled.gz' AS (n); DESCRIBE d;\""))
        .isEqualTo("d: {n: int}\n");
  }

  @Test
  void tablesCanBeOnHdfs(@TempDir Path work) throws Exception {
    Files.writeString(work.resolve("tides"), "1\n2\n");
    Files.writeString(
        work.resolve("local.hql"),
        """
    CREATE DATABASE sea LOCATION 'hdfs:///sea';
    CREATE TABLE sea.tides (n INT) PARTITIONED BY (port STRING);
    LOAD DATA LOCAL INPATH 'tides' INTO TABLE sea.tides PARTITION (port = 'a b');
    INSERT INTO sea.tides SELECT n + 2, 'c/d' FROM sea.tides;
    """);
    Files.writeString(
        work.resolve("yarn.hql"),
        "INSERT OVERWRITE TABLE sea.tides SELECT n * 10, port FROM sea.tides WHERE port > 'b';");
    assertThat(
            succeed(
                work,
                "pigpipe run local.hql; pigpipe run -x hadoop yarn.hql; pigpipe sql -e 'SELECT * FROM sea.tides; DROP TABLE sea.tides; dfs -ls hdfs:///sea'"))
        .isEqualTo("1\ta b\n2\ta b\n30\tc/d\n40\tc/d\n");
  }

  @Test
  void aNodeWithoutJavaSaysSoAndAShippedOneWillDo(@TempDir Path work) throws Exception {
    Files.writeString(
        work.resolve("upper.pig"), "a = LOAD 'words'; b = FOREACH a GENERATE UPPER($0); DUMP b;");
    String run =
        "sh job/run.sh --hadoop -Dpigpipe.java.home=/nowhere -Dmapreduce.map.maxattempts=1";
    Outcome without =
        sh(work, "echo café | hadoop fs -put - words; pigpipe plan -o job upper.pig; " + run);
    assertThat(without.stderr())
        .contains(
            "stage 1 (upper.pig, line 1) failed", "there is no Java at /nowhere", "--ship-java");
    assertThat(succeed(work, "rm -r job; pigpipe plan --ship-java -o job upper.pig; " + run))
        .isEqualTo("(CAFÉ)\n");
  }

  @Test
  void aSignalKillsTheRunningJob(@TempDir Path work) throws Exception {
    Files.writeString(work.resolve("slow.pig"), "a = LOAD 'slow'; DUMP a;");
    String states =
        succeed(
            work,
"""
echo 1 | hadoop fs -put - slow
pigpipe -x hadoop -D mapreduce.map.env=PIGPIPE_JAVA_OPTS=-XX:+UnlockDiagnosticVMOptions\\ -XX:+PauseAtStartup slow.pig 2>log &
until grep -q 'map 0%' log; do kill -0 $!; sleep 1; done
kill $!
wait $! || :
hadoop org.apache.hadoop.yarn.client.cli.ApplicationCLI application -list -appStates ALL | grep slow.pig
""");
    assertThat(states).contains("KILLED");
  }
}

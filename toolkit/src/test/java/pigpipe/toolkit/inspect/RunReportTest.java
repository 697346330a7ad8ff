package pigpipe.toolkit.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pigpipe.codec.Keys;
import pigpipe.data.Batch;
import pigpipe.data.Vectors;
import pigpipe.engine.Context;
import pigpipe.engine.Run;
import pigpipe.engine.Settings;
import pigpipe.expr.Column;
import pigpipe.format.Streams;
import pigpipe.graph.Executor;
import pigpipe.toolkit.plan.Script;
import pigpipe.toolkit.rewrite.Rewrites;
import pigpipe.toolkit.testing.Scripts;
import pigpipe.type.Type;

class RunReportTest {
  private static final String LOAD =
      "t = LOAD '~/t' AS (id:int, k:chararray); u = LOAD '~/t' AS (id:int, k:chararray);\n";

  @TempDir Path work;

  @BeforeEach
  void writeData() throws IOException {
    Files.write(
        work.resolve("t"),
        IntStream.range(0, 200).mapToObj(i -> i + "\t" + (i % 2 == 0 ? "<b>&" : "k" + i)).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    FILTER t BY id < 0                  | r drops all of its 200 rows.
    JOIN t BY id, u BY id + 500         | r drops all of its 200 rows: no key matches.
    JOIN t BY k, u BY k                 | r multiplies rows, from 200 rows to 10,100 rows
    GROUP t BY k                        | would swamp one reducer: &lt;b&gt;&amp;, with 50% of the rows.
    """)
  void pointsOut(String operation, String finding) {
    assertThat(report(operation)).contains(finding).doesNotContain("<b>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "JOIN t BY id, u BY id",
        "FOREACH (GROUP t BY k) GENERATE COUNT(t)",
        "CROSS (LIMIT t 5), (LIMIT u 5)",
        "RANK t"
      })
  void raisesNoFalseAlarm(String operation) {
    assertThat(report(operation)).doesNotContain("class=\"alert\"");
  }

  @Test
  void countsRowsKeysAndTheBytesThatMappersGive() {
    String page = report("FOREACH (GROUP t BY id % 2) GENERATE COUNT(t)");
    // Two merged lines, each of a key, a tab, "100" and a line end.
    int bytes = 2 * (Keys.encode(List.of(Vectors.repeat(Type.INT, 1, 1)), 1).length(0) + 5);
    assertThat(page)
        .contains(
            "200 rows in, 2 rows out",
            bytes + " bytes shuffled",
            "<td>1</td><td>100 rows</td><td>50%</td>");
  }

  @Test
  void countsEachBadValueOnce() throws IOException {
    Files.writeString(work.resolve("bad"), "x\ty\tz\n1\t2\t3\n");
    Script script =
        Scripts.analyse(
                work,
                "b = LOAD '~/bad' AS (k:int, n:int, unused:int); r = FOREACH (GROUP (FILTER b BY n IS NULL) BY k) GENERATE COUNT_STAR($1); DUMP r;")
            .withFlows(Rewrites::apply);
    var run = new Run(Settings.forScripts());
    Executor.run(
        new RunReport(script).script().sinks(),
        run,
        new Streams(InputStream.nullInputStream(), OutputStream.nullOutputStream(), Map.of()));

    assertThat(run.report().problems())
        .containsOnlyKeys("k: not an int, made null", "n: not an int, made null");
    assertThat(run.report().problems().values()).allMatch(problem -> problem.count() == 1);
  }

  @Test
  void findsAHeavyKeyAmongMoreThanItTracks() {
    var keys = new HeavyKeys();
    Batch rows = Batch.of(Vectors.compute(Type.INT, 60_000, i -> i % 3 == 0 ? -1 : i));
    for (int i = 0; i < 4; i++) {
      keys.add(List.of(new Column(0, Type.INT)), rows, Context.alone(Settings.forScripts()));
    }
    assertThat(keys.isEstimated()).isTrue();
    assertThat(keys.heaviest(1))
        .singleElement()
        .satisfies(
            key -> {
              assertThat(key.text()).isEqualTo("-1");
              assertThat(key.rows()).isBetween(76_000L, 84_000L);
            });
  }

  /** The page of a run, which must print what it would have printed unwatched. */
  private String report(String operation) {
    Script script =
        Scripts.analyse(work, LOAD + "r = " + operation + "; DUMP r;").withFlows(Rewrites::apply);
    var report = new RunReport(script);
    assertThat(Scripts.run(report.script())).isEqualTo(Scripts.run(script));
    return report.html("", null);
  }
}

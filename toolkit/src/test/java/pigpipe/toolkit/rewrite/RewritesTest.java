package pigpipe.toolkit.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import pigpipe.graph.Node;

class RewritesTest {
  /**
   * Each makes a relation of (k, s, n, x) from earlier ones, A and B. None leaves its rows open.
   */
  private static final List<String> STEPS =
      List.of(
          "FILTER A BY n > 0",
          "FILTER A BY s != 'b' AND x < 7.0",
          "FILTER A BY k IS NULL OR k < 3",
          "FOREACH A GENERATE n AS k, s, k AS n, x",
          "FOREACH A GENERATE k, s, n + 1 AS n, x * 2 AS x",
          "FOREACH A GENERATE k, s, FLATTEN({n, k}) AS n, x",
          "FOREACH (GROUP A ALL) GENERATE 1 AS k, 'a' AS s, (int) COUNT_STAR(A) AS n, 0.5 AS x",
          "DISTINCT A",
          "UNION A, B",
          "ORDER A BY x",
          "LIMIT (ORDER A BY s DESC) 4",
          "FOREACH (JOIN A BY k, u BY k) GENERATE $0 AS k, $5 AS s, $2 AS n, $7 AS x",
          "FOREACH (JOIN A BY k LEFT, v BY n) GENERATE $4 AS k, $1 AS s, $6 AS n, $3 AS x",
          "FOREACH (FILTER (JOIN v BY k FULL, A BY k) BY $6 > 0) GENERATE $0 AS k, $5 AS s, $2 AS n, $3 AS x",
          "FOREACH (JOIN (JOIN A BY k, u BY k) BY $4, v BY k) GENERATE $8 AS k, $1 AS s, $6 AS n, $11 AS x",
          "FOREACH (GROUP A BY (k, s)) GENERATE FLATTEN(group) AS (k, s), MAX(A.n) AS n, SUM(A.x) AS x",
          "FOREACH (FILTER (GROUP A BY k) BY COUNT(A) > 1 AND group > 0) GENERATE group AS k, MIN(A.s) AS s, 1 AS n, MAX(A.x) AS x",
          "FOREACH (GROUP A BY n) { f = FILTER A BY k > 1; d = DISTINCT f.x; GENERATE group AS k, 'c' AS s, (int) COUNT(d) AS n, SUM(d) AS x; }",
          "FOREACH (GROUP A BY k) { d = DISTINCT A.s; GENERATE group AS k, MAX(d) AS s, (int) (COUNT(d) + COUNT(A)) AS n, MIN(A.x) AS x; }",
          "FOREACH (GROUP A BY s) { o = ORDER A BY x; l = LIMIT o 1; GENERATE 2 AS k, group AS s, FLATTEN(l.n) AS n, 1.0 AS x; }",
          "FOREACH (COGROUP A BY k, u BY n) GENERATE group AS k, FLATTEN($1.s) AS s, (int) COUNT($2) AS n, MAX($2.x) AS x");

  @Property(tries = 250, seed = "3", shrinking = ShrinkingMode.OFF)
  void theRowsStayTheSame(@ForAll long seed) {
    var random = new Random(seed);
    var script = new StringBuilder("a0 = " + Flows.load("t"));
    int steps = 2 + random.nextInt(4);
    for (int i = 1; i <= steps; i++) {
      String step =
          STEPS
              .get(random.nextInt(STEPS.size()))
              .replaceAll("\\bA\\b", "a" + (i - 1))
              .replaceAll("\\bB\\b", "a" + random.nextInt(i));
      script.append("a" + i + " = " + step + ";\n");
    }
    script.append(
        "r = FOREACH a"
            + steps
            + " GENERATE "
            + List.of("*", "s", "n, k", "x").get(random.nextInt(4))
            + ";");
    List<Node> flow = Flows.of(script.toString());
    List<Node> rewritten = Rewrites.apply(flow);
    assertThat(rewritten.get(0).schema()).as("%s", script).isEqualTo(flow.get(0).schema());
    assertThat(Flows.rows(rewritten)).as("%s", script).isEqualTo(Flows.rows(flow));
  }
}

package pigpipe.toolkit.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.graph.Node;

class CountBagsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          FOREACH g GENERATE group, SIZE(t), SIZE(u.n)              | Aggregate(t, u)
          FOREACH g GENERATE group, (IsEmpty(u) ? 'new' : 'old')    | Aggregate(t, u)
          FOREACH g { f = FILTER t BY n > 2; GENERATE IsEmpty(f); } | Aggregate(t, u)
          FOREACH (FILTER g BY NOT IsEmpty(t)) GENERATE SUM(u.n)    | Foreach(Filter(Aggregate(t, u)))
          FOREACH g GENERATE SIZE(group), SIZE(TOP(1, 2, t))        | GroupGenerate(t, u)
          """)
  void letsSizesMergeLikeCounts(String statement, String shape) {
    String script = "g = COGROUP t BY s, u BY s; r = " + statement + ";";
    List<Node> flow = Flows.of(script);
    List<Node> rewritten = Rewrites.apply(flow);
    assertThat(Flows.shape(rewritten).replaceAll("Foreach\\((t|u)\\)", "$1")).isEqualTo(shape);
    assertThat(Flows.rows(rewritten)).isEqualTo(Flows.rows(flow));
  }

  @Test
  void leavesBagsThatMayBeNull() {
    List<Node> flow =
        Flows.of("b = FOREACH t GENERATE k, TOKENIZE(s) AS w; r = FOREACH b GENERATE SIZE(w);");
    assertThat(new CountBags().applyTo(flow, new ArrayList<>())).isEqualTo(flow);
  }
}

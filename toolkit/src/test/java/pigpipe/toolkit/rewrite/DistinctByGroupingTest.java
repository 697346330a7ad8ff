package pigpipe.toolkit.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.graph.Node;

class DistinctByGroupingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
    BY s      | t.n      | group, COUNT(d), COUNT_STAR(d), AVG(d)       | Aggregate(Aggregate(t))
    ALL       | t.k      | group, COUNT(d), COUNT(t), SUM(t.n), MAX(t.s) | Aggregate(Aggregate(t))
    BY (s, k) | t.(k, x) | FLATTEN(group), COUNT(d) + 1, SUM(d.x)       | Aggregate(Aggregate(t))
    BY k % 2  | t.s      | group, COUNT((FILTER d BY s > 'a'))          | Aggregate(Aggregate(t))
    BY s      | t.n      | COUNT(d), SUM(t.x)                           | GroupGenerate(t)
    BY s      | t.n      | COUNT(d), AVG(t.n)                           | GroupGenerate(t)
    BY s      | t.n      | COUNT(d), COUNT((DISTINCT t.k))              | GroupGenerate(t)
    BY s      | t.n      | d                                            | GroupGenerate(t)
    BY s      | t.n      | COUNT(d), t.k                                | GroupGenerate(t)
    BY s      | (FILTER t BY n > 2).n | COUNT(d)                        | GroupGenerate(t)
    """)
  void firesOnlyIfAllElseMergesExactly(String keys, String bag, String items, String shape) {
    List<Node> flow =
        Flows.of(
            "r = FOREACH (GROUP t "
                + keys
                + ") { d = DISTINCT "
                + bag
                + "; GENERATE "
                + items
                + "; };");
    List<Node> rewritten =
        new DistinctByGrouping()
            .applyTo(new GenerateInGroup().applyTo(flow, new ArrayList<>()), new ArrayList<>());
    assertThat(Flows.shape(rewritten)).isEqualTo(shape);
    assertThat(Flows.rows(rewritten)).isEqualTo(Flows.rows(flow));
  }
}

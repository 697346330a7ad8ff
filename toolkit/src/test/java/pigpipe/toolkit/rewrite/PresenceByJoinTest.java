package pigpipe.toolkit.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pigpipe.graph.Node;

class PresenceByJoinTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          t BY k, u BY k           | IsEmpty(u)         | FLATTEN(t)                 | Foreach(Join(t, u))
          t BY k, u BY k           | NOT IsEmpty(t)     | FLATTEN(u.(x, k))          | Foreach(Join(u, t))
          t BY (k, s), u BY (k, s) | SIZE(u) == 0       | FLATTEN(t) AS (a, b, c, d) | Foreach(Join(t, u))
          t BY s INNER, u BY s     | COUNT_STAR(u) > 0  | FLATTEN(t.n)               | Foreach(Join(t, u))
          t BY k, u BY k INNER     | IsEmpty(u)         | FLATTEN(t)                 | Foreach(Filter(Group(t, u)))
          t BY k, u BY k           | COUNT(u) == 0      | FLATTEN(t)                 | Foreach(Filter(Group(t, u)))
          t BY k, u BY k           | SIZE(u) > 1        | FLATTEN(t)                 | Foreach(Filter(Group(t, u)))
          t BY k, u BY k           | NOT IsEmpty(u)     | FLATTEN(u)                 | Foreach(Filter(Group(t, u)))
          t BY k, u BY k           | IsEmpty(u)         | t                          | Foreach(Filter(Group(t, u)))
          t BY k, u BY k           | NOT IsEmpty(u)     | FLATTEN(t), FLATTEN(u)     | Foreach(Filter(Group(t, u)))
          t ALL, u ALL             | NOT IsEmpty(u)     | FLATTEN(t)                 | Foreach(Filter(Group(t, u)))
          """)
  void firesOnlyIfOneSideIsKeptRowByRow(String keys, String condition, String items, String shape) {
    List<Node> flow =
        Flows.of(
            "r = FOREACH (FILTER (COGROUP "
                + keys
                + ") BY "
                + condition
                + ") GENERATE "
                + items
                + ";");
    List<Node> counted = new CountBags().applyTo(flow, new ArrayList<>());
    List<Node> rewritten = new PresenceByJoin().applyTo(counted, new ArrayList<>());
    assertThat(Flows.shape(rewritten)).isEqualTo(shape);
    assertThat(Flows.rows(rewritten)).isEqualTo(Flows.rows(flow));
    assertThat(rewritten.get(0).inputSchemas()).isEqualTo(flow.get(0).inputSchemas());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          FOREACH (GROUP f ALL) GENERATE COUNT(f) | true
          LIMIT f 2                               | false
          RANK f                                  | false
          """)
  void keepsTheOrderOfGroupsForAReaderThatSeesIt(String reader, boolean fires) {
    List<Node> flow =
        Flows.of(
            "f = FOREACH (FILTER (COGROUP t BY k, u BY k) BY IsEmpty(u)) GENERATE FLATTEN(t); r = "
                + reader
                + ";");
    List<Node> rewritten = Rewrites.apply(flow);
    assertThat(Flows.shape(rewritten).contains("Join")).isEqualTo(fires);
    assertThat(Flows.rows(rewritten)).isEqualTo(Flows.rows(flow));
  }
}
